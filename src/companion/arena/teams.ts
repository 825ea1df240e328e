import { TEAM_COLOURS, type Team } from '../../games/slagpit/arena/index.ts';
import { capitalised, listed, msg, must, term, type Seat, type Text } from '../../kernel/index.ts';
import { field, type Choices, type Field } from '../table/field.ts';
import { eachPlayer, Ledger } from '../table/ledger.ts';
import { playing } from '../table/players.ts';
import type { Readout } from '../table/tracker.ts';
import type { Table } from '../table/types.ts';

const colourOf = (team: Team): string => capitalised(must(TEAM_COLOURS[team], 'a team'));

export const teamName = (team: Team): Text => term(colourOf(team));

export const choicesOf = (some: readonly Team[]): Choices => some.map((value) => ({ value, label: colourOf(value) }));

const anyTeam: Field<Team> = (table) => ({
  kind: 'pick',
  label: 'Team',
  default: 0,
  choices: choicesOf(table.mode === 'capture-the-flag' ? [0, 1] : [...TEAM_COLOURS.keys()]),
});

export const teams: Ledger<{ team: Team }> = new Ledger<{ team: Team }>('teams', {
  title: 'Teams',
  rows: eachPlayer,
  columns: { team: anyTeam },
  start: (seat) => ({ team: seat % 2 }),
  describe: ({ team }) => teamName(team),
  token: ({ team }) => ({ team }),
});

export const teamOf = (table: Table, seat: Seat): Team => teams.row(table, seat).team;

function teamsInPlay(table: Table): Team[] {
  return [...TEAM_COLOURS.keys()].filter((team) => playing(table).some((seat) => teamOf(table, seat) === team));
}

/** By default, the team of whoever is tapping. */
export const ownTeam: Field<Team> = (table, seat) => ({
  kind: 'pick',
  label: 'Team',
  default: teamOf(table, seat),
  choices: choicesOf(teamsInPlay(table)),
});

/** A row's id is its team. */
export const scores: Ledger<{ points: number }> = new Ledger<{ points: number }>('scores', {
  title: 'Score',
  rows: () => [...TEAM_COLOURS.keys()].map(teamName),
  columns: { points: field.integer('Points', 0, -999, 999) },
  quick: ['points'],
  shown: ({ id, points }, table) => points !== 0 || teamsInPlay(table).includes(id),
  describe: ({ id }, table) =>
    listed(
      playing(table).flatMap((seat) => (teamOf(table, seat) === id ? [table.name(seat)] : [])),
      'commas',
    ),
  token: ({ id }) => ({ team: id }),
});

/** Who has won a race to the target. A tie at the top plays on. */
export function winner(table: Table, target: number): Text | undefined {
  const [first, second] = scores.rows(table).toSorted((a, b) => b.points - a.points);
  return first && first.points >= target && first.points !== second?.points
    ? msg('{team} wins', { team: teamName(first.id) })
    : undefined;
}

export function race(table: Table, target: number): Readout {
  const value = Math.max(...scores.rows(table).map(({ points }) => points));
  const text = winner(table, target) ?? msg('{points} to go', { points: Math.max(0, target - value) });
  return { label: msg('First to {target}', { target }), text, progress: { value, target } };
}
