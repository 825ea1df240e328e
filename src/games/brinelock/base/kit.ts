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
import type { Card, Colour, Content, Effect } from '../content/schema.ts';
import type { SceneSpec } from '../scene.ts';
import type { Hint } from './hint.ts';
import { hooks, type Modifiers, type Triggers } from './hooks.ts';
import type { Layout } from './layout.ts';
import type { ItemSpec, Objective } from './shapes.ts';
import type { DivePreview, DiveView, Place } from './view-types.ts';
import type { CardId, ItemId, World } from './world.ts';

/** What the turn needs to know about an action. */
export interface Traits<C extends Choice = Choice> {
  /** In cards. */
  readonly cost: number | ((game: Dive, seat: Seat, choice: C) => number);
  /** The least that a cost which varies can be. It spares listing the choices of one who could pay for none. */
  readonly least?: number;
  /** Whether it may be taken in combat. */
  readonly combat?: boolean;
  /** Whether it leaves the turn's one action still to be taken. */
  readonly free?: (game: Dive) => boolean;
  /** The effect that a choice brings about, where it is one of the content's. Bots judge the choice by it. */
  readonly effect?: (game: Dive, seat: Seat, choice: C) => Effect;
  /** The item that it uses, for an action that stands in for "Use an item". */
  readonly uses?: ItemId;
  /** Runs before the cost is paid, and must show the table any secret that the choice names. */
  readonly declare?: (game: Dive, seat: Seat, choice: C) => void;
}

export interface Derived {
  readonly cards: ReadonlyMap<CardId, Card>;
  readonly items: ReadonlyMap<ItemId, ItemSpec>;
  /** The cards of each item deck, unshuffled. */
  readonly decks: Readonly<Record<Colour, readonly ItemId[]>>;
  readonly objectives: Readonly<Record<string, Objective>>;
  /** That of the station last asked about. */
  layout: Layout | undefined;
}

export interface Brinelock extends GameTypes {
  world: World;
  content: Content;
  derived: Derived;
  modifiers: Modifiers;
  triggers: Triggers;
  view: DiveView<Text>;
  preview: DivePreview<Text>;
  place: Place;
  hint: Hint;
  traits: Traits;
  moment: Omit<SceneSpec, 'rules'>;
}

/** A game of Brinelock in play. */
export type Dive = Game<Brinelock>;

/** An action whose traits are told of its own choices. Without traits, it costs 1 card. */
export type ActionSpec<C extends Choice> = Omit<CrewAction<C>, 'traits'> & { readonly traits?: Traits<C> };
export type CrewAction<C extends Choice = Choice> = Action<Brinelock, C>;

interface DiveKit extends Kit<Brinelock> {
  action<C extends Choice>(spec: ActionSpec<C>): CrewAction<C>;
}

/** The kit to give `defineRule` for a rule of Brinelock. It makes the rule's actions, frames, questions and events. */
export const brinelock: DiveKit = {
  ...defineKit<Brinelock>('brinelock', hooks),
  // Every action has every field, in one order, which makes them quick to read.
  action({ type, label, offer, whyNot, describe, perform, traits = { cost: 1 } }) {
    const { cost, least = 0, combat, free, effect, uses, declare } = traits;
    const uniform = {
      cost,
      least: typeof cost === 'number' ? cost : least,
      combat,
      free,
      effect,
      uses,
      declare,
    } as Traits;
    return { type, label, traits: uniform, offer, whyNot, describe, perform };
  },
};
