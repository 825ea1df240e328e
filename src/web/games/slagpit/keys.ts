import type { KeyboardEvent } from 'react';
import { neighbour } from '../../../games/slagpit/arena/index.ts';
import { msg, type Message } from '../../../kernel/index.ts';
import { ARROWS } from './arrows.ts';
import { endsTurn, fighterAt } from './offers.ts';
import { toggleThreats } from './threats/use-threats.ts';
import type { BoutView } from './types.ts';
import type { Controls } from './use-controls.ts';

export const KEY_HELP: Message = msg(
  'Arrow keys pick a square, and Enter acts on it. N and P step through the marked squares, fighters first. O changes ' +
    'what to do on a square. 1 to 8 pick a card, T shows threats, E ends the turn, and Escape lets go. Plus and minus zoom.',
);

/** Acts on a key pressed anywhere on the board, and says whether it was one of ours. */
export function handleKey(event: KeyboardEvent, world: BoutView, controls: Controls): boolean {
  const { square, options, offer, hand, actions, marks, pick, press } = controls;
  const key = event.key.toLowerCase();
  const direction = ARROWS[event.key];
  const card = /^[1-8]$/.test(key) ? hand[Number(key) - 1] : undefined;

  if (direction) {
    const from = square ?? world.fighters[controls.seat]?.square ?? 0;
    pick(neighbour(world.arena, from, direction) ?? from);
  } else if (key === 'n' || key === 'p') {
    const empty = (each: number) => Number(fighterAt(world, each) === undefined);
    const order = [...marks.keys()].sort((a, b) => empty(a) - empty(b) || a - b);
    if (key === 'p') order.reverse();
    const next = order[(order.findIndex((each) => controls.picked && each === square) + 1) % order.length];
    if (next !== undefined) pick(next);
  } else if (key === 'o' && square !== undefined && offer) {
    pick(square, (options.indexOf(offer) + 1) % options.length);
  } else if (key === 'e') {
    const end = actions.find(endsTurn);
    if (end) press(end);
  } else if (key === 't') {
    toggleThreats();
  } else if (key === 'escape') {
    controls.cancel();
  } else if (card) {
    press(card);
  } else {
    return false;
  }
  return true;
}
