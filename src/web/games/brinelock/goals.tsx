import type { ReactElement } from 'react';
import { MARKER_ICONS } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import type { CrewView, DiveView, Look, ObjectiveView } from '../../../games/brinelock/types.ts';
import { t } from '../../app/language.ts';
import { Icon } from '../../ui/index.ts';
import styles from './goals.module.css';

/** What stands between a crew member and a win, in the order that it is usually done. */
export function goalsOf({ objectives, bell }: DiveView, me: CrewView): ObjectiveView[] {
  const step = (title: string, text: string, met: boolean): ObjectiveView => ({
    id: title,
    title,
    text,
    met,
    have: Number(met),
    need: 1,
  });
  return [
    ...objectives,
    ...(me.objective ? [{ ...me.objective, title: t('Secret: {title}', { title: me.objective.title }) }] : []),
    step(t('Free the winch'), t('The Winch house is on level 3.'), bell.winchFree),
    step(t('Leave by the bell'), t('Board it in the Moon pool.'), me.state === 'aboard' || me.state === 'escaped'),
  ];
}

function Picture({ look: { icon, colour } }: { look: Look }): ReactElement {
  const path = MARKER_ICONS[icon];
  return (
    <span className={styles.picture} style={{ color: colour }}>
      {path && <InlineIcon path={path} />}
    </span>
  );
}

export function Goals({ goals }: { goals: readonly ObjectiveView[] }): ReactElement {
  return (
    <ul className={styles.goals} aria-label={t('Objectives')}>
      {goals.map(({ id, title, text, met, have, need, look, where }) => (
        <li key={id} data-met={met || undefined}>
          <span className={styles.mark} role="img" aria-label={met ? t('Met:') : t('Not met:')}>
            {met && <Icon name="check" size={14} />}
          </span>
          <span>
            <b>
              {look && <Picture look={look} />}
              {title}
              {need > 1 && ` ${Math.min(have, need)}/${need}`}.
            </b>{' '}
            {text} {where && <span className={styles.where}>{where}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
