import { useState, type ReactElement } from 'react';
import type { Card, Readout } from '../../companion/index.ts';
import { Button, Icon, IconButton } from '../ui/index.ts';
import { useTable } from './context.ts';
import { DeedButtons } from './deed-buttons.tsx';
import { FigurePicture } from './figure.tsx';
import { LedgerList } from './ledger.tsx';
import styles from './page.module.css';
import { RefereeSheet } from './referee-sheet.tsx';

const keepsThings = ({ ledgers, buttons, readouts }: Card): boolean =>
  ledgers.some(({ rows, add }) => add ?? rows.length > 0) || buttons.length + readouts.length > 0;

/** One page of a table: a panel for each tracker that keeps something, and then a tile for each of the others. */
export function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  const [asking, setAsking] = useState<Card>();
  const tiles = cards.filter((card) => !keepsThings(card) && (card.rule ?? card.referee));
  return (
    <>
      <div className={styles.panels}>
        {cards.map(
          (card, index) => keepsThings(card) && <Panel key={index} card={card} onAsk={() => setAsking(card)} />,
        )}
      </div>
      <div className={styles.tiles}>
        {tiles.map((card) => (
          <Tile key={card.rule ?? card.referee?.label} card={card} onAsk={() => setAsking(card)} />
        ))}
      </div>
      {asking?.referee && (
        <RefereeSheet question={asking.referee} rule={asking.rule} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}

interface CardProps {
  card: Card;
  onAsk: () => void;
}

function Panel({ card: { rule, ledgers, buttons, readouts, referee }, onAsk }: CardProps): ReactElement {
  const { trackers, showRule } = useTable();
  const title = trackers.find(({ id }) => id === rule)?.title ?? ledgers[0]?.title;
  return (
    <section className={styles.panel} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {rule && <IconButton icon="book" label={`The rule: ${title}`} onClick={() => showRule(rule)} />}
      </header>
      <DeedButtons buttons={buttons} />
      {readouts.map((readout) => (
        <Gauge key={readout.label} readout={readout} />
      ))}
      {ledgers.map((ledger) => (
        <LedgerList key={ledger.id} ledger={ledger} titled={ledgers.length > 1} />
      ))}
      {referee && <Button onClick={onAsk}>{referee.label}</Button>}
    </section>
  );
}

function Gauge({ readout: { label, text, progress } }: { readout: Readout }): ReactElement {
  return (
    <p className={styles.gauge}>
      <span>{label}</span> <b>{text}</b>
      {progress && <progress aria-label={label} value={progress.value} max={progress.target} />}
    </p>
  );
}

function Tile({ card: { rule, referee }, onAsk }: CardProps): ReactElement {
  const { trackers, showRule } = useTable();
  const tracker = trackers.find(({ id }) => id === rule);
  const figure = tracker?.code.figure;
  return (
    <button type="button" className={styles.tile} onClick={referee || !rule ? onAsk : () => showRule(rule)}>
      {figure ? <FigurePicture figure={figure} /> : <Icon name={referee ? 'dice' : 'book'} />}
      <b>{tracker?.title ?? referee?.label}</b>
      {tracker && referee && <small>{referee.label}</small>}
    </button>
  );
}
