import {
  Edition,
  Game,
  withNumbers,
  worded,
  type GameDefinition,
  type HasMessages,
  type View,
} from '../../../kernel/index.ts';
import { BASE_NUMBERS } from '../content/base-numbers.ts';
import type { RoomKind } from '../content/schema.ts';
import type { Brinelock } from './kit.ts';
import type { ItemView, RoomFace } from './view-types.ts';
import { viewItemCard } from './view.ts';
import { textOf } from './words.ts';

/** The cards of a dive, with those that its house rules add. None of it is secret. */
export interface Reference extends HasMessages {
  /** `level` is there for a room that always lies on one. */
  readonly rooms: readonly (RoomFace & { readonly level?: number; readonly locker?: string })[];
  readonly items: readonly (ItemView & { readonly copies: number })[];
}

/** It deals another dive with the view's rules and numbers, which spares every view from carrying all this. */
export function referenceOf(definition: GameDefinition<Brinelock>, view: View<Brinelock>): Reference {
  const { game: id, mode, seats, tuning, numbers = {} } = view;
  const on = definition.rules.filter((rule) => rule.id in view.rules);
  const plain = definition.content({ mode, seats, rules: on, settings: {}, tuning });
  const content = { ...plain, ...withNumbers(BASE_NUMBERS, plain, numbers) };
  const rules = Object.fromEntries(Object.entries(view.rules).map(([rule, { options }]) => [rule, options]));
  const game = Game.start(new Edition(definition, { game: id, mode, seats, rules, content }), 0);
  return worded({
    rooms: Object.entries(content.rooms).map(([kind, card]) => {
      const { title, colour, terminal = false, level, locker } = card;
      return { kind: kind as RoomKind, title, text: textOf(card), colour, terminal, level, locker };
    }),
    items: [...game.derived.items].map(([item, { copies = 0 }]) => ({ ...viewItemCard(game, item), copies })),
  });
}
