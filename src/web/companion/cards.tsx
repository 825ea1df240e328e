import { useState, type ReactElement } from 'react';
import type { Card, Readout } from '../../companion/index.ts';
import { t } from '../app/language.ts';
import { Icon, IconButton } from '../ui/index.ts';
import { useTable } from './context.ts';
import { DeedButtons } from './deed-buttons.tsx';
import { FigurePicture } from './figure.tsx';
import { keepsThings } from './in-play.ts';
import { LedgerList } from './ledger.tsx';
import styles from './page.module.css';
import { RefereeSheet } from './referee-sheet.tsx';

/** A panel for each card that keeps something, and then a tile for each referee, and each rule that is only read. */
export function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <>
      <div className={styles.panels}>
        {cards.filter(keepsThings).map((card) => (
          <Panel key={card.id} card={card} />
        ))}
      </div>
      <Tiles cards={cards.filter((card) => card.referee ?? (card.rule && !keepsThings(card)))} />
    </>
  );
}

function Panel({ card: { rule, title, ledgers, buttons, readouts } }: { card: Card }): ReactElement {
  const { showRule } = useTable();
  return (
    <section className={styles.panel} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {rule && <IconButton icon="book" label={t('The rule: {title}', { title })} onClick={() => showRule(rule)} />}
      </header>
      <DeedButtons buttons={buttons} />
      {readouts.map((readout) => (
        <Gauge key={readout.label} readout={readout} />
      ))}
      {ledgers.map((ledger) => (
        <LedgerList key={ledger.id} ledger={ledger} titled={ledgers.length > 1} />
      ))}
    </section>
  );
}

export function Gauge({ readout: { label, text, progress } }: { readout: Readout }): ReactElement {
  return (
    <p className={styles.gauge}>
      <span>{label}</span> <b>{text}</b>
      {progress && <progress aria-label={label} value={progress.value} max={progress.target} />}
    </p>
  );
}

export function Tiles({ cards }: { cards: readonly Card[] }): ReactElement {
  const { trackers, showRule } = useTable();
  const [asking, setAsking] = useState<Card>();
  return (
    <div className={styles.tiles}>
      {cards.map((card) => {
        const { id, rule, title, referee } = card;
        const figure = trackers.find((tracker) => tracker.id === rule)?.code.figure;
        return (
          <button
            key={id}
            type="button"
            className={styles.tile}
            onClick={() => (referee ? setAsking(card) : showRule(id))}
          >
            {figure && !referee ? <FigurePicture figure={figure} /> : <Icon name={referee ? 'dice' : 'book'} />}
            <b>{title}</b>
            {rule && referee && <small>{referee.label}</small>}
          </button>
        );
      })}
      {asking?.referee && (
        <RefereeSheet question={asking.referee} rule={asking.rule} onClose={() => setAsking(undefined)} />
      )}
    </div>
  );
}
