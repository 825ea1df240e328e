import { TEAM_COLOURS, type Team } from '../../arena/index.ts';
import { enhancedDomination, advanceDie, dominationTarget, enterPoint } from './rule.ts';
import { rowDeed } from '../../../../companion/table/deed.ts';
import { field, NOBODY } from '../../../../companion/table/field.ts';
import { Ledger, letterOf } from '../../../../companion/table/ledger.ts';
import { note } from '../../../../companion/table/log.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { choicesOf, ownTeam, race, scores, teamName, teams, winner } from '../../../../companion/arena/teams.ts';
import { turns } from '../../../../companion/arena/turns.ts';

const points = new Ledger<{ team: Team; die: number; place: string }>('points', {
  title: 'Control points',
  rows: { add: 'Add a control point', asks: [], most: 12 },
  columns: {
    team: () => ({
      kind: 'pick',
      label: 'Marked for',
      default: NOBODY,
      choices: [{ value: NOBODY, label: 'Nobody' }, ...choicesOf([...TEAM_COLOURS.keys()])],
    }),
    die: field.integer('Die', 1, 1, 6),
    place: field.text('Name'),
  },
  name: (point) => point.place || `Point ${letterOf(point)}`,
  describe: ({ team, die }) => (team === NOBODY ? 'Unmarked' : `${teamName(team)}, die on ${die}`),
  token: ({ team, die }) => (team === NOBODY ? { face: 0 } : { face: die, team }),
});

const enter = rowDeed(points, 'enter-point', {
  label: 'Enter',
  fields: { team: ownTeam },
  log: ({ table, row, team }) => `${teamName(team)} enters ${points.name(table, row)}.`,
  perform({ table, row, team }) {
    const { die } = enterPoint(row, team, optionsOf(table, enhancedDomination).ownTeamResets);
    return [points.set(row.id, { team, die })];
  },
});

const targetOf = (table: Table): number =>
  dominationTarget(table.seats.length, optionsOf(table, enhancedDomination).target);

export default tracker(enhancedDomination, {
  shares: [turns],
  ledgers: [scores, points, teams],
  deeds: [enter],
  readouts: (table) => [race(table, targetOf(table))],
  on: {
    turnEnds(_args, { game: table }) {
      for (const point of points.rows(table).filter(({ team }) => team !== NOBODY)) {
        const { die, scores: scored } = advanceDie(point.die, optionsOf(table, enhancedDomination).scoringFace);
        point.die = die;
        if (!scored) continue;
        scores.row(table, point.team).points++;
        note(table, `${teamName(point.team)} scores ${points.name(table, point)}.`);
      }
      const won = winner(table, targetOf(table));
      if (won) note(table, `${won}.`);
    },
  },
});
