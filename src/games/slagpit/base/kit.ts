import {
  defineKit,
  type Action,
  type Choice,
  type Game,
  type GameTypes,
  type Kit,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Card, Content, Effect } from '../content/content.ts';
import type { SceneSpec } from '../stage-scene.ts';
import type { Board } from './board/board.ts';
import type { Hint } from './hints.ts';
import { hooks, type Modifiers, type Triggers } from './hooks.ts';
import type { BoutView } from './view-types.ts';
import type { BoutPreview } from './preview.ts';
import type { Volley } from './terms.ts';
import type { World } from './world.ts';

/** What the turn, its bans and the bot know about an action. */
export interface Traits {
  /** It moves the fighter, or serves only to. The bot weighs such a choice by its `to`. */
  readonly moves?: boolean;
  /** It uses a carried weapon. */
  readonly weapon?: boolean;
  /** The effects of the gear that it plays. */
  readonly gear?: readonly Effect[];
  /** The only card that it plays, where several have the same effect. */
  readonly card?: Card;
  /** The heat that it costs, which the turn asks for, shows and takes. */
  heat?(game: Bout): number;
  /** The house rule without which it would be on offer, when it is not. */
  stoppedBy?(game: Bout, seat: Seat): string | undefined;
  /** The attack that a choice makes, for the bot to weigh. */
  volley?(game: Bout, seat: Seat, choice: Choice): Volley;
}

export interface Slagpit extends GameTypes {
  world: World;
  content: Content;
  derived: Board;
  modifiers: Modifiers;
  triggers: Triggers;
  view: BoutView<Text>;
  preview: BoutPreview<Text>;
  place: Square;
  hint: Hint;
  traits: Traits;
  moment: Omit<SceneSpec, 'rules'>;
}

/** A game of Slagpit in play. */
export type Bout = Game<Slagpit>;
export type BoutAction<C extends Choice = Choice> = Action<Slagpit, C>;

/** The kit to give `defineRule` for a rule of Slagpit. */
export const slagpit: Kit<Slagpit> = defineKit('slagpit', hooks);
