// How often an action may be taken, or a clause may act.
import { msg, must, type GameTypes, type Seat } from '../../kernel/index.ts';
import { memoryOf, type Env, type Read } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import type { Limit, Word } from '../language/word.ts';
import { word } from './common.ts';

/** Whose count it is when a clause is about no player. */
const TABLE = -1;

export function limitOf<T extends GameTypes>({ setting, at }: Site<T>, times: Read<T, number>, per: string): Limit<T> {
  const { of } = must(setting.periods[per], 'a period');
  const usesOf = ({ game, rule, roles }: Env<T>) => {
    const seat = roles.player as Seat | undefined;
    const [period, uses] = [of(game, seat), memoryOf(rule).uses[at]?.[seat ?? TABLE]];
    return { owner: seat ?? TABLE, period, used: uses?.period === period ? uses.times : 0 };
  };
  return {
    allows: (env) => usesOf(env).used < times(env),
    spend(env) {
      const { owner, period, used } = usesOf(env);
      (env.rule.state.uses[at] ??= {})[owner] = { period, times: used + 1 };
    },
  };
}

export function limitWord({ periods, nouns }: Setting): Word {
  const pers = Object.fromEntries(Object.entries(periods).map(([id, { says }]) => [id, says]));
  return word({
    id: 'times-per',
    called: msg('once or more in a turn, a round, …'),
    kind: 'limit',
    says: '{times, select, 1 {once} 2 {twice} other {{times} times}} a {per}',
    about: msg('It is counted apart for each who is “the {noun}”.', { noun: nouns.player.one }),
    blanks: {
      times: blank.number(msg('times'), 1, RULE_LIMITS.uses, { sight: 'nothing' }),
      per: blank.pick(msg('period'), pers),
    },
    make: ({ times, per }, site) => limitOf(site, times, per),
  });
}
