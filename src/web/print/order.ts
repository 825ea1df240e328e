import * as z from 'zod/mini';
import { arenaFromCode, arenaSchema } from '../../games/slagpit/arena/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { ARENAS, isArenaId } from '../../games/slagpit/arenas/index.ts';
import { ANY_MODE, findName, infoOf, must, within, withOwnRules } from '../../kernel/index.ts';
import type { GameDefinition } from '../../kernel/index.ts';
import {
  chosenNumbers,
  chosenRule,
  freshCode,
  KIT_INFO,
  namesIn,
  PAPER_NAMES,
  PRINT_LIMITS,
} from '../../print/request.ts';
import type { KitName, Paper, PrintRequest } from '../../print/request.ts';
import { language, t } from '../app/language.ts';
import { sourceOf } from '../app/worded-games.ts';
import { originOf, shelved } from '../editor/shelf.ts';
import type { RuleChoice } from '../games/screen.ts';
import { choiceOfQuery, ruleSetOf } from '../rules/choice.ts';
import { draftSchema } from '../setup/draft.ts';
import { usualPaper } from './make-pdf.ts';

/** The print form, as it is filled in. */
export interface Order {
  readonly paper: Paper;
  readonly lowInk: boolean;
  /** Lengths are kept as they are typed. */
  readonly square: string;
  readonly right: string;
  readonly down: string;
  readonly names: string;
  readonly code: string;
  readonly arena: Arena;
  /** The arena's id on the editor's shelf, if it is from there. */
  readonly origin?: string;
  /** The game of a player aid. */
  readonly game: string;
  readonly gameName?: string;
  readonly choices: Readonly<Record<string, RuleChoice | undefined>>;
}

export function orderSchema(games: readonly GameDefinition[]): z.ZodMiniType<Order> {
  const text = z.string();
  return z.object({
    paper: z.enum(PAPER_NAMES),
    lowInk: z.boolean(),
    square: text,
    right: text,
    down: text,
    names: text,
    code: text,
    arena: arenaSchema,
    origin: z.optional(text),
    game: z.enum(games.map(({ id }) => id)),
    gameName: z.optional(text),
    choices: z.object(Object.fromEntries(games.map((game) => [game.id, z.optional(draftSchema(game))]))),
  });
}

export const choiceIn = ({ choices }: Order, game: string): RuleChoice =>
  choices[game] ?? { rules: 'all', options: {} };

export function gameOf(games: readonly GameDefinition[], kit: KitName, order: Pick<Order, 'game'>): GameDefinition {
  return must(games.find(({ id }) => id === (KIT_INFO[kit].game ?? order.game)));
}

/** The form as a link fills it in, with `game`, `rules`, `set`, `names`, `code` and `map`. Throws `InputError`. */
export function orderOf(games: readonly GameDefinition[], kit: KitName, link: URLSearchParams): Order {
  return within(t('This link'), () => {
    const ids = games.map(({ id }) => id);
    const game = findName('game', link.get('game') ?? KIT_INFO[kit].game ?? must(ids[0]), ids);
    const choice = choiceOfQuery(gameOf(games, kit, { game }), link);
    const map = link.get('map') ?? 'casting-floor';
    const arena = isArenaId(map) ? ARENAS[map] : arenaFromCode(map);
    return {
      paper: usualPaper(),
      lowInk: false,
      square: String(PRINT_LIMITS.square.usual),
      right: '0',
      down: '0',
      names: link.get('names') ?? '',
      code: link.get('code') ?? freshCode(language.locale),
      arena,
      origin: isArenaId(map) ? undefined : originOf(shelved(), arena)?.id,
      game,
      choices: choice ? { [gameOf(games, kit, { game }).id]: choice } : {},
    };
  });
}

/** With a decimal comma or a point, whatever the language. */
const millimetres = (typed: string): number => Number(typed.replace(',', '.').replace('−', '-'));

/** A field that the kit does not heed is hidden, so whatever is in it must not stand in the way. */
export function requestOf(definition: GameDefinition, kit: KitName, order: Order): PrintRequest {
  const { heeds } = KIT_INFO[kit];
  // A kit is for a box and not for one bout, so no rule is locked out by a mode.
  const { rules: ruleSet, own, base } = ruleSetOf(definition, ANY_MODE, choiceIn(order, definition.id));
  const infos = withOwnRules(definition, own).rules.map(sourceOf).map(infoOf);
  return {
    kit,
    paper: order.paper,
    lowInk: order.lowInk,
    arena: order.arena,
    gameName: kit === 'player-aid' ? order.gameName : undefined,
    rules: [
      ...chosenNumbers(definition, base, language),
      ...infos.filter(({ id }) => id in ruleSet).map((info) => chosenRule(info, must(ruleSet[info.id]))),
    ],
    square: heeds.includes('square') ? millimetres(order.square) : PRINT_LIMITS.square.usual,
    backOffset: heeds.includes('backOffset')
      ? { x: millimetres(order.right), y: millimetres(order.down) }
      : { x: 0, y: 0 },
    names: heeds.includes('names') ? namesIn(order.names) : [],
    code: heeds.includes('code') ? order.code : freshCode(language.locale),
  };
}
