// What a data rule has put into a state. The ids of its cards, like the kinds of its frames, are its own and a colon first.
import type { State } from '../../kernel/index.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
export const isOwn = (value: unknown, rule: string): boolean =>
  typeof value === 'string' && value.startsWith(`${rule}:`);

/** Whether it is one of a rule's cards, by its id or as a piece that is held or lies somewhere. */
function isPiece(value: unknown, rule: string): boolean {
  return isFields(value) ? [value.id, value.card, value.item].some((part) => isPiece(part, rule)) : isOwn(value, rule);
}

function withoutCards(value: unknown, rule: string): unknown {
  if (Array.isArray(value)) return value.filter((each) => !isPiece(each, rule)).map((each) => withoutCards(each, rule));
  if (!isFields(value)) return isOwn(value, rule) ? null : value;
  const kept = Object.entries(value).filter(([key]) => !isOwn(key, rule));
  return Object.fromEntries(kept.map(([key, each]) => [key, withoutCards(each, rule)]));
}

export const mentions = (value: object, rule: string): boolean => JSON.stringify(value).includes(`"${rule}:`);

/** The same state for a game that lacks a rule and its cards, unless the rule is in the middle of something. */
export function withoutRule(state: State, rule: string): State | undefined {
  if (mentions(state.stack, rule)) return undefined;
  const rules = Object.fromEntries(Object.entries(state.rules).filter(([id]) => id !== rule));
  return {
    ...state,
    rules,
    world: mentions(state.world, rule) ? (withoutCards(state.world, rule) as object) : state.world,
  };
}

/** Whether a copy of a card is anywhere but in a deck or its discards. */
export function isDealt(value: unknown, card: string): boolean {
  if (!isFields(value)) return value === card;
  return !Array.isArray(value.draw) && Object.values(value).some((each) => isDealt(each, card));
}

function pilesIn(value: unknown): unknown[][] {
  if (!isFields(value)) return [];
  return Array.isArray(value.draw) ? [value.draw] : Object.values(value).flatMap(pilesIn);
}

/** Moves a rule's cards to the tops of their decks, as a lucky shuffle might have. */
export function stackDecks(world: object, rule: string): void {
  for (const pile of pilesIn(world)) pile.sort((a, b) => Number(isOwn(a, rule)) - Number(isOwn(b, rule)));
}
