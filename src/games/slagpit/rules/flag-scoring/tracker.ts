import type { Team } from '../../arena/index.ts';
import { flagScoring, fragPoints, type FlagFrag } from './rule.ts';
import type { Seat } from '../../../../kernel/index.ts';
import { deed, ruling, type AnyDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY, type Field } from '../../../../companion/table/field.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table, Verdict } from '../../../../companion/table/types.ts';
import { signed } from '../../../../companion/table/words.ts';
import { ownTeam, race, scores, teamName, teamOf, teams } from '../../../../companion/arena/teams.ts';

const THEMSELVES: Seat = -2;

const scorer: Field<Seat> = (table, seat) => ({
  kind: 'pick',
  label: 'By whom?',
  default: seat,
  choices: [
    ...table.seats.map((value) => ({ value, label: table.name(value) })),
    { value: THEMSELVES, label: 'Themselves, or a hazard' },
    { value: NOBODY, label: 'Nobody who scores' },
  ],
});

const fragged: Field<Seat> = (table, seat) =>
  field.player('Who was fragged?')(
    table,
    table.seats.find((each) => teamOf(table, each) !== teamOf(table, seat)) ?? seat,
  );

function relation(table: Table, by: Seat, victim: Seat): FlagFrag['victim'] {
  if (by === NOBODY) return 'nobody';
  if (by === victim || by === THEMSELVES) return 'self';
  return teamOf(table, by) === teamOf(table, victim) ? 'team-mate' : 'opponent';
}

function award(deedText: string, awards: readonly (readonly [Team, number])[]): Verdict {
  const scored = awards.filter(([, points]) => points !== 0);
  const text = scored.map(([team, points]) => `${teamName(team)} ${signed(points)}`).join(', ') || 'Nobody scores';
  return ruling(`${deedText}. ${text}.`, ...scored.map(([team, points]) => scores.adjust(team, 'points', points)));
}

const frag = deed('frag', {
  label: 'Frag',
  place: 'main',
  fields: {
    victim: fragged,
    by: scorer,
    carrier: field.flag('They were carrying the other team’s flag'),
    nextToFlag: field.flag('They were next to the attacker’s flag'),
  },
  judge({ table, victim, by, carrier, nextToFlag }) {
    const facts = { victim: relation(table, by, victim), carrier, nextToFlag };
    const points = fragPoints(facts, optionsOf(table, flagScoring));
    const whom = `${table.name(victim)}${carrier ? ', the carrier' : ''}`;
    const text =
      by >= 0 && by !== victim ? `${table.name(by)} frags ${whom}` : `A ${by === NOBODY ? '' : 'self-'}frag of ${whom}`;
    return award(text, [
      [teamOf(table, by >= 0 ? by : victim), points.scorer],
      [teamOf(table, victim), points.victim],
    ]);
  },
});

function flagDeed(kind: 'capture' | 'recovery', label: string, does: string): AnyDeed {
  return deed(`flag-${kind}`, {
    label,
    fields: { team: ownTeam },
    judge: ({ table, team }) => award(`${teamName(team)} ${does}`, [[team, optionsOf(table, flagScoring)[kind]]]),
  });
}

export default tracker(flagScoring, {
  ledgers: [scores, teams],
  deeds: [
    frag,
    flagDeed('capture', 'Flag captured', 'captures the flag'),
    flagDeed('recovery', 'Flag recovered', 'recovers its flag'),
  ],
  readouts: (table) => [race(table, optionsOf(table, flagScoring).target)],
});
