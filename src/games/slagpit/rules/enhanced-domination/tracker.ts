import { playing } from '../../../../companion/table/players.ts';
import { TEAM_COLOURS, type Team } from '../../arena/index.ts';
import { enhancedDomination, advanceDie, dominationTarget, enterPoint } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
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
  name: (point) => point.place || msg('Point {letter}', { letter: letterOf(point) }),
  describe: ({ team, die }) =>
    team === NOBODY ? msg('Unmarked') : msg('{team}, die on {die}', { team: teamName(team), die }),
  token: ({ team, die }) => (team === NOBODY ? { face: 0 } : { face: die, team }),
});

const enter = rowDeed(points, 'enter-point', {
  label: 'Enter',
  fields: { team: ownTeam },
  log: ({ table, row, team }) =>
    msg('{team} enters {point}.', { team: teamName(team), point: points.name(table, row) }),
  perform({ table, row, team }) {
    const { die } = enterPoint(row, team, optionsOf(table, enhancedDomination).ownTeamResets);
    return [points.set(row.id, { team, die })];
  },
});

const targetOf = (table: Table): number =>
  dominationTarget(playing(table).length, optionsOf(table, enhancedDomination).target);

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
        note(table, msg('{team} scores {point}.', { team: teamName(point.team), point: points.name(table, point) }));
      }
      const won = winner(table, targetOf(table));
      if (won) note(table, msg('{won}.', { won }));
    },
  },
});
