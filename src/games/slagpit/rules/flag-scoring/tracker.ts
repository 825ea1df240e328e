import type { Team } from '../../arena/index.ts';
import { flagScoring, fragPoints, type FlagFrag } from './rule.ts';
import { listed, msg, type Seat, type Text } from '../../../../kernel/index.ts';
import { deed, rowDeed, ruling, type AnyDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY, playerOr, type Field } from '../../../../companion/table/field.ts';
import { playing } from '../../../../companion/table/players.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table, Verdict } from '../../../../companion/table/types.ts';
import { signed } from '../../../../companion/table/words.ts';
import { ownTeam, race, scores, teamName, teamOf, teams } from '../../../../companion/arena/teams.ts';

const THEMSELVES: Seat = -2;

const scorer = playerOr('By whom?', [
  { value: THEMSELVES, label: 'Themselves, or a hazard' },
  { value: NOBODY, label: 'Nobody who scores' },
]);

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

function award(deedText: Text, awards: readonly (readonly [Team, number])[]): Verdict {
  const scored = awards.filter(([, points]) => points !== 0);
  const changes = scored.map(([team, points]) =>
    msg('{team} {points}', { team: teamName(team), points: signed(points) }),
  );
  const text =
    scored.length > 0
      ? msg('{deed}. {changes}.', { deed: deedText, changes: listed(changes, 'commas') })
      : msg('{deed}. Nobody scores.', { deed: deedText });
  return ruling(text, ...scored.map(([team, points]) => scores.adjust(team, 'points', points)));
}

const FACTS = {
  victim: fragged,
  carrier: field.flag('They were carrying the other team’s flag'),
  nextToFlag: field.flag('They were next to the attacker’s flag'),
};

interface Frag extends Omit<FlagFrag, 'victim'> {
  readonly table: Table;
  readonly by: Seat;
  readonly victim: Seat;
}

function judgeFrag({ table, victim, by, carrier, nextToFlag }: Frag): Verdict {
  const facts = { victim: relation(table, by, victim), carrier, nextToFlag };
  const points = fragPoints(facts, optionsOf(table, flagScoring));
  const whom = msg('{name}{carrier, select, true {, the carrier} other {}}', { name: table.name(victim), carrier });
  const text =
    by >= 0 && by !== victim
      ? msg('{name} frags {whom}', { name: table.name(by), whom })
      : msg('A {self, select, true {self-frag} other {frag}} of {whom}', { self: by !== NOBODY, whom });
  return award(text, [
    [teamOf(table, by >= 0 ? by : victim), points.scorer],
    [teamOf(table, victim), points.victim],
  ]);
}

const frag = deed('frag', {
  label: 'Frag',
  place: 'main',
  fields: { by: scorer, ...FACTS },
  judge: (doing) => judgeFrag(doing),
});

/** With more players than this, a button for each pair of them no longer fits on a phone. */
const MOST_PAIRED = 4;

const fragBy = rowDeed(teams, 'frag-by', {
  label: 'Frag',
  fields: FACTS,
  when: ({ table }) => playing(table).length > MOST_PAIRED,
  judge: (doing) => judgeFrag({ ...doing, by: doing.row.id }),
});

function flagDeed(kind: 'capture' | 'recovery', label: string): AnyDeed {
  return deed(`flag-${kind}`, {
    label,
    fields: { team: ownTeam },
    judge: ({ table, team }) =>
      award(
        msg('{team} {kind, select, capture {captures the flag} other {recovers its flag}}', {
          team: teamName(team),
          kind,
        }),
        [[team, optionsOf(table, flagScoring)[kind]]],
      ),
  });
}

export default tracker(flagScoring, {
  ledgers: [scores, teams],
  deeds: [frag, fragBy, flagDeed('capture', 'Flag captured'), flagDeed('recovery', 'Flag recovered')],
  readouts: (table) => [race(table, optionsOf(table, flagScoring).target)],
});
