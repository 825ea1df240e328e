import { done, msg, roll, type Die, type FrameKind, type Seat, type Text } from '../../../kernel/index.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { endIfEmpty, markDead } from './ending.ts';
import { report } from './events.ts';
import { letGo } from './items.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewOf, isInside } from './station.ts';
import { avert, looms } from './threats.ts';
import type { Cause, CauseOfDeath } from './world.ts';

function woundsTaken(game: Dive, seat: Seat, dealt: number, cause: Cause): number {
  return dealt > 0 ? Math.max(0, game.modify('wounds', dealt, { seat, room: crewOf(game, seat).room, cause })) : 0;
}

/** The wounds that a crew member would take of so many, as things stand. */
export function woundsForeseen(game: Dive, seat: Seat, dealt: number, cause: Cause): number {
  const wounds = woundsTaken(game, seat, dealt, cause);
  return looms(game, { kind: 'wounds', seat, room: crewOf(game, seat).room, wounds, cause }) ? wounds : 0;
}

/** Wounds a crew member, who may die of it. Those who are not inside the station are safe. `by` is who is to blame. */
export function wound(game: Dive, seat: Seat, dealt: number, cause: Cause, by: Seat | null = null): void {
  const crew = crewOf(game, seat);
  const { room, state } = crew;
  const amount = state === 'inside' ? woundsTaken(game, seat, dealt, cause) : 0;
  if (amount === 0 || avert(game, { kind: 'wounds', seat, room, wounds: amount, cause })) return;
  const { fatalWound } = game.content.numbers;
  crew.wounds = Math.min(fatalWound, crew.wounds + amount);
  report(game, 'wounded', { seat, amount, cause });
  game.trigger('wounded', { seat, room, wounds: amount, cause });
  if (crew.wounds < fatalWound || !isInside(game, seat)) return;
  if (avert(game, { kind: 'death', seat, room, cause })) crew.wounds--;
  else kill(game, seat, cause, by);
}

export const isFatal = (game: Dive, seat: Seat, wounds: number): boolean =>
  crewOf(game, seat).wounds + wounds >= game.content.numbers.fatalWound;

/** So many wounds to a crew member, as a preview warns of them. */
export function woundsInWords(game: Dive, seat: Seat, dealt: number, cause: Cause = 'rule'): Text {
  const wounds = woundsForeseen(game, seat, dealt, cause);
  const fatal =
    isFatal(game, seat, wounds) && looms(game, { kind: 'death', seat, room: crewOf(game, seat).room, cause });
  return msg('{wounds, plural, one {# wound} other {# wounds}}{fatal, select, true { (fatal)} other {}}', {
    wounds,
    fatal,
  });
}

export function kill(game: Dive, seat: Seat, cause: CauseOfDeath, by: Seat | null = null): void {
  const crew = crewOf(game, seat);
  markDead(game, seat, cause, by);
  crew.larva = 0;
  for (const item of crew.items.splice(0)) letGo(game, crew.room, item, { death: true });
  game.reveal();
  endIfEmpty(game);
}

/** Heals up to this many wounds. */
export function heal(game: Dive, seat: Seat, most: number): void {
  const crew = crewOf(game, seat);
  const amount = Math.min(most, crew.wounds);
  crew.wounds -= amount;
  report(game, 'healed', { seat, amount });
  game.trigger('healed', { seat, wounds: amount });
}

/** Slimes a crew member, or triggers `slimedAgain` if they are slimed already. */
export function slime(game: Dive, seat: Seat): void {
  const crew = crewOf(game, seat);
  if (avert(game, { kind: 'slime', seat, room: crew.room })) return;
  if (crew.slimed) return game.trigger('slimedAgain', { seat });
  crew.slimed = true;
  report(game, 'slimed', { seat });
  game.trigger('slimed', { seat });
}

/** Washes off a crew member's slime, if they have any. */
export function wash(game: Dive, seat: Seat): void {
  const crew = crewOf(game, seat);
  if (!crew.slimed) return;
  crew.slimed = false;
  report(game, 'washed', { seat });
  game.trigger('slimeRemoved', { seat });
}

/** Puts a contamination card among the discards of a crew member. */
export function contaminate(game: Dive, seat: Seat): void {
  const { room, deck } = crewOf(game, seat);
  if (avert(game, { kind: 'contamination', seat, room })) return;
  deck.discards.push(CONTAMINATION);
  report(game, 'contaminated', { seat });
}

/** A second larva gives a contamination card instead. */
export function infest(game: Dive, seat: Seat): void {
  const crew = crewOf(game, seat);
  if (crew.larva > 0) return contaminate(game, seat);
  if (avert(game, { kind: 'larva', seat, room: crew.room })) return;
  crew.larva = game.content.numbers.larvaTides;
  report(game, 'infested', { seat, tides: crew.larva });
  game.trigger('infested', { seat });
}

/** Takes the larva out of a crew member, if they have one. */
export function cure(game: Dive, seat: Seat): void {
  const crew = crewOf(game, seat);
  if (crew.larva === 0) return;
  crew.larva = 0;
  report(game, 'cured', { seat });
}

/**
 * Whether a contamination card is infected is settled by the scan that removes it. The supply is endless and nobody may
 * look sooner, so the odds are those of a marked card, and there is no secret to leak.
 */
export const infectionDie: Die<'clean' | 'infected'> = {
  id: 'infection',
  faces: ['clean', 'clean', 'clean', 'infected'],
};

export function contaminationInHand(game: Dive, seat: Seat): number {
  return crewOf(game, seat).hand.filter((card) => card === CONTAMINATION).length;
}

export const scan: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('scan')
  .step('test', (game, { seat }) => {
    const cards = contaminationInHand(game, seat);
    return cards > 0 ? roll(infectionDie, cards, { seat, label: msg('the scan') }) : done;
  })
  .step('remove', (game, { seat }, results) => {
    const crew = crewOf(game, seat);
    crew.hand = crew.hand.filter((card) => card !== CONTAMINATION);
    const infected = results.filter((result) => result === 'infected').length;
    report(game, 'scanned', { seat, cards: results.length, infected });
    for (let larva = 0; larva < infected; larva++) infest(game, seat);
  });
