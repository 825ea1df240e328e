import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { suitColour } from '../../../../art/brinelock/index.ts';
import type { CrewView } from '../../../../games/brinelock/types.ts';
import { t } from '../../../app/language.ts';
import { nameOf } from '../../words.ts';
import type { SeatView } from '../types.ts';
import { AskButton, labelOf } from './asking.tsx';
import styles from './bots.module.css';

/** What a bot means to do, and the way to ask it for something else. */
export function Plan({ view, bot }: { view: SeatView; bot: CrewView }): ReactElement {
  const task = bot.plan?.task && labelOf(view, bot, bot.plan.task);
  return (
    <div className={styles.plan} style={{ '--suit': suitColour(bot.seat) } as CSSProperties}>
      <p>
        <b>{nameOf(view, bot.seat)}:</b> {bot.plan?.text} {task && <em>{t('Asked: {task}', { task })}</em>}
      </p>
      <AskButton view={view} bot={bot} />
    </div>
  );
}

export function Plans({ view }: { view: SeatView }): ReactNode {
  const bots = view.world.crew.filter(({ plan }) => plan);
  if (bots.length === 0) return null;
  return (
    <section className={styles.plans} aria-label={t('What the bots mean to do')}>
      {bots.map((bot) => (
        <Plan key={bot.seat} view={view} bot={bot} />
      ))}
    </section>
  );
}
