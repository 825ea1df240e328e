import { capitalised, counted, english, type EventKind } from '../../../kernel/index.ts';
import type { Arrival, PitEvents } from './event-data.ts';
import { slagpit, type Bout, type Slagpit } from './kit.ts';
import { cardName, colourOf, healingName, listed, placeName, sideName, targetName } from './wording.ts';

type Wording = { readonly [Type in keyof PitEvents]: (data: PitEvents[Type], game: Bout) => string };

const ARRIVALS: Readonly<Record<Exclude<Arrival, 'step'>, string>> = {
  spawn: 'enters at',
  carry: 'is carried on to',
  vault: 'vaults to',
  push: 'is pushed to',
  teleport: 'teleports to',
  blink: 'blinks to',
};

const wording: Wording = {
  'round-began': ({ round, glowing }) =>
    `Round ${round}.${glowing ? ' The channels glow: the pour comes next round.' : ''}`,
  'turn-began': ({ seat }, game) => `${game.name(seat)}’s turn.`,
  'points-gained': ({ seat, points, plus }, game) =>
    `${game.name(seat)} ${plus > 0 ? `adds ${plus}, and ` : ''}has ${counted(points, 'movement point')}.`,
  'set-off': ({ seat, to, points }, game) =>
    `${game.name(seat)} heads for ${placeName(game, to)} (${counted(points, 'point')}).`,
  moved({ seat, to, how }, game) {
    // A walk has had its one line already.
    if (how === 'step') return '';
    return `${game.name(seat)} ${ARRIVALS[how]} ${placeName(game, to)}.`;
  },
  'went-over': ({ seat, square, name }, game) =>
    `${game.name(seat)} goes over the ${name} at ${placeName(game, square)}.`,
  'vault-failed': ({ seat, sum, needed }, game) => `${game.name(seat)} vaults short: ${sum}, where it takes ${needed}.`,
  shoved: ({ seat, victim }, game) => `${game.name(seat)} shoves ${game.name(victim)}.`,
  fired({ seat, from, targets, name }, game) {
    const who =
      seat === null ? `The ${name} on ${placeName(game, from)} fires` : `${game.name(seat)} fires the ${name}`;
    return `${who} at ${listed(targets.map((target) => targetName(game, target)))}.`;
  },
  'shot-landed': ({ hit, distance }) => `${hit ? 'A hit' : 'A miss'} at distance ${distance}.`,
  burst: ({ square, name }, game) => `The ${name} bursts on ${placeName(game, square)}.`,
  struck({ seat, name, damage, resisted, wounds, bonus }, game) {
    const result = wounds === 0 ? 'no wound' : counted(wounds, 'wound') + (bonus > 0 ? `, ${bonus} of them bonus` : '');
    return `The ${name} deals ${damage} against ${game.name(seat)}’s ${resisted}: ${result}.`;
  },
  cancelled: ({ seat, cards, wounds }, game) =>
    `${game.name(seat)} spends ${listed(cards.map((card) => `a ${cardName(game, card)}`))} to cancel ${counted(wounds, 'wound')}.`,
  wounded({ seat, slows, left }, game) {
    return left > 0 || slows ? `${game.name(seat)} is down to ${left} ${slows ? 'speed' : 'health'}.` : '';
  },
  fragged({ seat, by, name }, game) {
    if (by === null) return `${game.name(seat)} is fragged by the ${name}.`;
    return by === seat
      ? `${game.name(seat)} is self-fragged by the ${name}.`
      : `${game.name(by)} frags ${game.name(seat)} with the ${name}.`;
  },
  withdrew: ({ seat }, game) => `${game.name(seat)} leaves the arena.`,
  healed: (healing, game) => `${game.name(healing.seat)} regains ${healingName(healing)}.`,
  overheated: ({ seat }, game) => `${game.name(seat)} overheats for 1 more heat.`,
  'crate-opened'({ seat, kept, discarded }, game) {
    if (kept === null) return `${game.name(seat)} finds nothing in the crate.`;
    const left =
      discarded.length > 0 ? `, and leaves ${listed(discarded.map((card) => `the ${cardName(game, card)}`))}` : '';
    return `${game.name(seat)} takes the ${cardName(game, kept)} from a crate${left}.`;
  },
  card: ({ seat, card, deed }, game) => `${game.name(seat)} ${deed} the ${cardName(game, card)}.`,
  'mine-laid': ({ seat, square }, game) => `${game.name(seat)} lays a mine on ${placeName(game, square)}.`,
  'lever-pulled': ({ seat }, game) => `${game.name(seat)} pulls the lever: the pour comes next round.`,
  'pour-began': () => 'The pour begins. The channels are lava for this round.',
  flag({ team, change, seat, square }, game) {
    const flag = `the ${colourOf(team)} flag`;
    if (seat === null) return `${capitalised(flag)} goes home.`;
    if (change === 'dropped') return `${game.name(seat)} drops ${flag} on ${placeName(game, square)}.`;
    return `${game.name(seat)} ${change === 'taken' ? 'takes' : change === 'captured' ? 'captures' : 'recovers'} ${flag}.`;
  },
  scored: ({ side, points, total, reason }, game) =>
    `${sideName(game, side)} ${points < 0 ? 'loses' : 'scores'} ${Math.abs(points)} for ${english(reason)}, and has ${total}.`,
};

/** The events of the base game, by type. */
export const events = Object.fromEntries(
  Object.entries(wording).map(([type, word]) => [type, slagpit.event<never>(type, word)]),
) as { readonly [Type in keyof PitEvents]: EventKind<Slagpit, PitEvents[Type]> };
