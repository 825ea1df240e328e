// What a game needs to make a word for a new action, or for a card that is played like one.
import {
  msg,
  must,
  verbatim,
  withOptions,
  type Action,
  type Game,
  type GameTypes,
  type Seat,
  type Text,
} from '../../kernel/index.ts';
import { envOf, withRole, type Env } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank, type TermBlank, type Thing } from '../language/blanks.ts';
import { nounOf, type Setting } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import { declaredAs } from '../language/scope.ts';
import type { Filled } from '../language/word.ts';
import { limitOf } from './how-often.ts';
import { chosenRole } from './nouns.ts';

const binds = ['player'];

type Optional<K extends TermBlank['kind']> = TermBlank<K> & { optional: true };
type ActionBlanks = Readonly<
  Record<'limit', Optional<'limit'>> &
    Record<'if', Optional<'condition'>> &
    Record<'target', Optional<'target'>> &
    Record<'then', TermBlank<'effect'> & { many: true }>
>;

/** Only its taker is told whether an action is on offer, so its condition may ask their secrets. */
export const ACTION_BLANKS: ActionBlanks = {
  limit: blank.optional(blank.term('limit', msg('limit'), { binds })),
  if: blank.optional(blank.term('condition', msg('condition'), { binds, sight: 'secrets' })),
  target: blank.optional(blank.term('target', msg('target'), { binds })),
  then: blank.effects(msg('effect'), { binds, after: 'target' }),
};

/** The words for `ACTION_BLANKS`, to follow those for the action's name and cost. */
export const ACTION_SAYS: string =
  '{limit, select, none {} other {, {limit}}}{if, select, none {} other {, if {if}}}: ' +
  '{target, select, none {} other {choose {target}, then }}{then}.';

export interface DataChoice {
  readonly type: string;
  readonly pick?: Thing;
}

export interface DataAction<T extends GameTypes> extends Action<T, DataChoice> {
  /** What its words are run with, for a seat and perhaps its choice. */
  readonly envOf: (game: Game<T>, seat: Seat, choice?: DataChoice) => Env<T>;
}

/** The action of the clause that declares `name`, but for its traits. A `silent` one leaves its log line to the game. */
export function actionOf<T extends GameTypes>(
  name: string,
  blanks: Filled<T, ActionBlanks>,
  site: Site<T>,
  { silent = false } = {},
): DataAction<T> {
  const { parts, setting } = site;
  const { target, then } = blanks;
  const { index } = declaredAs(site.names, name);
  const type = `${parts.data.id}:${index}`;
  const label = verbatim(parts.shown(name));
  const isAllowed = site.gate(blanks.if);
  const limit = blanks.limit ?? limitOf(site, () => RULE_LIMITS.uses, 'turn');

  const envFor: DataAction<T>['envOf'] = (game, seat, choice) => {
    const env = envOf(parts.contextOf(game), { player: seat });
    return target && choice?.pick !== undefined ? withRole(env, chosenRole(target.noun), choice.pick) : env;
  };
  const labelOf = (game: Game<T>, thing: Thing | undefined): Text => {
    if (!target || thing === undefined) return label;
    return msg('{name}: {target}', {
      name: label,
      target: must(nounOf(setting as unknown as Setting, target.noun)).name(game as Game, thing),
    });
  };

  return {
    type,
    label,
    envOf: envFor,
    offer(game, seat) {
      const env = envFor(game, seat);
      if (env.rule.state.stopped || !limit.allows(env) || !isAllowed(env)) return [];
      return target ? target.among(env).map((pick) => ({ type, pick })) : [{ type }];
    },
    whyNot(game, seat) {
      const env = envFor(game, seat);
      if (env.rule.state.stopped) return undefined;
      if (!limit.allows(env)) return msg('You have used it as often as you may.');
      if (blanks.if?.(env) === false) {
        return msg('Only if {condition}.', { condition: withOptions(site.wordsOf('if'), env.rule.options) });
      }
      return msg('There is nothing to choose.');
    },
    describe: (game, seat, choice) =>
      setting.preview(game, seat, {
        label: labelOf(game, choice.pick),
        target: target && { noun: target.noun, thing: must(choice.pick) },
        outlooks: then.foresee(envFor(game, seat, choice)),
      }),
    perform(game, seat, choice) {
      const env = envFor(game, seat, choice);
      limit.spend(env);
      const word = () =>
        msg('{player} uses {action}.', { player: game.name(seat), action: labelOf(game, choice.pick) });
      if (!silent) game.emit({ type: 'action-used', word }, { seat, name });
      then.start(env);
    },
  };
}
