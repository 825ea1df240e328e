import { useMemo, useState, type ReactElement } from 'react';
import { t } from '../../app/language.ts';
import { RulesDialog } from '../../play/rules-dialog.tsx';
import { Tallies } from '../../play/tallies.tsx';
import { useFrame } from '../../replay/reel.ts';
import { Loading } from '../../ui/index.ts';
import type { Side } from './load.ts';
import styles from './pair.module.css';

const ignore = (): void => undefined;
/** A board that only shows a position. */
const STILL = { decision: undefined, choose: ignore, holdBack: ignore, fresh: [], deadlines: {}, tempo: 0 };

/** One game of a pair: its board, and what has just happened on it. */
export function Half({ name, reel, offset, step, told }: Side & { step: number; told: string }): ReactElement {
  const { playable, last, fault } = reel;
  const frame = useFrame(reel, Math.min(Math.max(step + offset, 0), last), 'all', false);
  const log = useMemo(() => frame?.log.slice(0, frame.index + 1) ?? [], [frame]);
  const [ruleShown, showRule] = useState<string>();
  if (!frame) return <Loading />;
  const { view } = frame;
  const rules = playable.definition.rules.filter(({ id }) => Object.hasOwn(view.rules, id));
  const ending = frame.index === last ? (fault ?? view.outcome?.reason) : undefined;
  return (
    <section className={styles.half} aria-label={name}>
      <div className={styles.told} tabIndex={0}>
        <h2>{name}</h2> {ending ?? (told || t('The log has nothing for this step.'))}
      </div>
      <Tallies view={view} />
      <div className={styles.board}>
        <playable.screen.Board {...STILL} {...{ view, log, rules, showRule }} />
      </div>
      {ruleShown !== undefined && (
        <RulesDialog {...playable} id={ruleShown} view={view} onClose={() => showRule(undefined)} />
      )}
    </section>
  );
}
