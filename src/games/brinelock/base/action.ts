import { msg, must, type Choice, type Seat, type Text } from '../../../kernel/index.ts';
import { brinelock, type CrewAction, type Dive, type Traits } from './kit.ts';
import { crewOf, waterToll } from './station.ts';
import type { ItemId } from './world.ts';

export const NO_CHOICES: readonly never[] = [];

export const IN_COMBAT: Text = msg('Not while you share a room with an intruder.');
/** Why a room's action cannot be taken under a malfunction. */
export const MALFUNCTION: Text = msg('The malfunction here must be repaired first.');

/** The same as `brinelock.action`, with the traits beside the other fields. */
export function crewAction<C extends Choice>(spec: Omit<CrewAction<C>, 'traits'> & Traits<C>): CrewAction<C> {
  return brinelock.action({ ...spec, traits: spec });
}

export function traitsOf(game: Dive, { type }: Choice): Traits {
  return must(game.edition.action(type).action.traits, 'an action made by brinelock.action');
}

/** The item that a choice of a turn uses, if it is the use of an item. */
export function itemUsedBy(game: Dive, choice: Choice & { readonly item?: ItemId }): ItemId | undefined {
  return choice.type === 'use-item' ? choice.item : traitsOf(game, choice).uses;
}

/** The cards that a choice of a turn costs, besides any that it plays. */
export function costOf(game: Dive, seat: Seat, choice: Choice, { cost }: Traits = traitsOf(game, choice)): number {
  const { type } = choice;
  const cards = typeof cost === 'number' ? cost : cost(game, seat, choice);
  return type === 'pass' ? cards : Math.max(0, game.modify('cost', cards, { seat, type, choice }));
}

/** The cards that a choice of a turn takes from the hand: its cost, and the one that it plays. */
export function cardsTaken(game: Dive, seat: Seat, choice: Choice, traits?: Traits): number {
  return costOf(game, seat, choice, traits) + Number(choice.type === 'play-card');
}

/** What the action of a crew member's room costs them. */
export function roomActionCost(game: Dive, seat: Seat): number {
  return game.content.numbers.roomAction + waterToll(game, seat, crewOf(game, seat).room);
}
