// The score of each mode, which a table keeps with no house rule on.
import type { Upgrade } from '../../kernel/index.ts';
import { field } from '../table/field.ts';
import { eachPlayer, Ledger } from '../table/ledger.ts';
import type { SharedAids } from '../table/tracker.ts';
import type { Table } from '../table/types.ts';
import { scores, teams } from './teams.ts';

const frags = new Ledger<{ frags: number }>('frags', {
  title: 'Frags',
  rows: eachPlayer,
  columns: { frags: field.integer('Frags', 0, -999, 999) },
  quick: ['frags'],
});

const byTeam: SharedAids = { page: 'score', ledgers: [scores, teams] };

export const SCORES: Readonly<Record<string, SharedAids>> = {
  'free-for-all': { page: 'score', ledgers: [frags] },
  teams: byTeam,
  domination: byTeam,
  'capture-the-flag': byTeam,
};

export const addScores: Upgrade = (state, { seats }) => {
  const { ledgers } = state.world as Table['world'];
  ledgers.frags ??= seats.map((_, id) => ({ frags: 0, id, mark: id + 1 }));
  ledgers.teams ??= seats.map((_, id) => ({ team: id % 2, id, mark: id + 1 }));
  ledgers.scores ??= [0, 1, 2, 3].map((id) => ({ points: 0, id, mark: id + 1 }));
};
