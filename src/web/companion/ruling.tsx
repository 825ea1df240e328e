import type { ReactElement } from 'react';
import { settledAtOnce } from '../../companion/index.ts';
import { isEvent } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { linesOf } from '../play/log.tsx';
import { Button, report, spendInput } from '../ui/index.ts';
import { useTable } from './context.ts';
import styles from './table-screen.module.css';
import { takeBack } from './taps.ts';

/**
 * What came of the last tap, if it was this device's and its verdicts were accepted unseen. To overrule one, the tap is
 * taken back and made again, to stop at each verdict.
 */
export function Ruling(): ReactElement | null {
  const { snapshot, client, send } = useTable();
  const { log, undo } = snapshot;
  const latest = log.slice(-1);
  const settled = latest[0]?.events.find((event) => isEvent(event, settledAtOnce));
  if (!settled) return null;
  const lines = linesOf(latest).filter(({ type }) => type !== 'roll');

  function overrule(): void {
    spendInput();
    if (!undo || !settled) return;
    takeBack(client, undo.seat)
      .then(() => send({ ...settled.data.tap, atOnce: false }))
      .catch(report);
  }

  return (
    <section className={styles.ruling} aria-label={t('Verdict')}>
      <p>{lines.map(({ text }) => text).join(' ')}</p>
      <Button disabled={!undo} onClick={overrule}>
        {t('Overrule')}
      </Button>
    </section>
  );
}
