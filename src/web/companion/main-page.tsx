import type { ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Button, Notice, toast } from '../ui/index.ts';
import { Cards, Gauge, Tiles } from './cards.tsx';
import { useTable } from './context.ts';
import { inPlay, type InPlay, type Placed } from './in-play.ts';
import { LedgerRow, PlayerRow } from './ledger.tsx';
import styles from './page.module.css';
import { PrintButton } from './print-button.tsx';

export const MAIN_PAGE = '';

/** All that is in play, with every common act one tap away. What comes and goes is beneath what does not. */
export function MainPage(): ReactElement {
  const { snapshot, showSheet, press } = useTable();
  const { world } = snapshot.view;
  const shown = inPlay(world);
  const { pinned, acts, tiles } = shown;
  if (world.pages.length === 0) return <Notice>{t('No house rule is ticked at this table.')}</Notice>;
  return (
    <div className={styles.main}>
      {pinned.length > 0 && (
        <div>
          <Cards cards={pinned} />
        </div>
      )}
      <Board {...shown} />
      {acts.length > 0 && (
        <div className={styles.tiles}>
          {acts.map(({ card, button }) => (
            <button
              key={button.tap.type}
              type="button"
              className={styles.act}
              aria-disabled={button.why !== undefined}
              onClick={() => (button.why ? toast(button.why) : press(button))}
            >
              <b>{button.label}</b>
              {world.book && card.title !== button.label && <small>{card.title}</small>}
            </button>
          ))}
        </div>
      )}
      {tiles.length > 0 && <Tiles cards={tiles} />}
      <Button variant="quiet" icon="pin" onClick={() => showSheet('layout')}>
        {t('Pin or hide')}
      </Button>
      <PrintButton />
    </div>
  );
}

/** The players, and the things that lie on the table. */
export function Board({ leading, players, things, gauges }: InPlay): ReactElement {
  return (
    <>
      <Things things={leading} />
      {players.length > 0 && (
        <ul className={styles.board} aria-label={t('Players')}>
          {players.map((rows) => (
            <PlayerRow key={rows[0].row.id} rows={rows} />
          ))}
        </ul>
      )}
      <Things things={things} />
      {gauges.map((readout) => (
        <Gauge key={readout.label} readout={readout} />
      ))}
    </>
  );
}

function Things({ things }: { things: readonly Placed[] }): ReactElement | null {
  if (things.length === 0) return null;
  return (
    <ul className={styles.board} aria-label={t('In play')}>
      {things.map(({ ledger, row }) => (
        <LedgerRow key={`${ledger.id} ${row.id}`} ledger={ledger} row={row} />
      ))}
    </ul>
  );
}
