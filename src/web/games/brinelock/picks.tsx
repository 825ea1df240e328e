import type { ReactElement } from 'react';
import { STANDARD } from '../../../games/brinelock/content/tunings.ts';
import { caption, t } from '../../app/language.ts';
import { Select } from '../../ui/index.ts';
import type { PicksProps } from '../screen.ts';

/** Offers the roles that no other seat has taken. */
export function Picks({ draft, seat, onChange }: PicksProps): ReactElement {
  const roles = draft.seats.map(({ picks }) => (typeof picks?.role === 'string' ? picks.role : ''));
  const mine = roles[seat] ?? '';
  const free = Object.entries(STANDARD.roles).filter(([id]) => id === mine || !roles.includes(id));
  return (
    <Select
      label={t('Role of seat {seat}', { seat: seat + 1 })}
      hideLabel
      value={mine}
      items={[
        { value: '', label: t('Any role') },
        ...free.map(([value, { title }]) => ({ value, label: caption(title) })),
      ]}
      onChange={(role) => onChange(role ? { role } : undefined)}
    />
  );
}
