import { listed, msg, term, type EventKind, type Text } from '../../../kernel/index.ts';
import type { BoutEvents } from './event-data.ts';
import { slagpit, type Bout, type Slagpit } from './kit.ts';
import { cardName, colourOf, healingName, placeName, sideName, someCards, targetName } from './wording.ts';

type Wording = { readonly [Type in keyof BoutEvents]: (data: BoutEvents[Type], game: Bout) => Text };

const wording: Wording = {
  'round-began': ({ round, glowing }, game) =>
    glowing
      ? msg('Round {round}. The channels glow: the pour comes next round.', { round })
      : round <= game.content.numbers.truceRounds
        ? msg('Round {round} is a truce: come in and find a weapon.', { round })
        : msg('Round {round}.', { round }),
  'turn-began': ({ seat }, game) => msg('{name}’s turn.', { name: game.name(seat) }),
  'points-gained': ({ seat, points, plus }, game) =>
    msg(
      '{name} {plus, plural, =0 {has} other {adds #, and has}} {points, plural, one {# movement point} other {# movement points}}.',
      { name: game.name(seat), plus, points },
    ),
  'set-off': ({ seat, to, points }, game) =>
    msg('{name} heads for {place} ({points, plural, one {# point} other {# points}}).', {
      name: game.name(seat),
      place: placeName(game, to),
      points,
    }),
  moved({ seat, to, how }, game) {
    // A walk has had its one line already.
    if (how === 'step') return '';
    return msg(
      '{name} {how, select, spawn {enters at} carry {is carried on to} vault {vaults to} push {is pushed to} ' +
        'blink {blinks to} other {teleports to}} {place}.',
      { name: game.name(seat), how, place: placeName(game, to) },
    );
  },
  'went-over': ({ seat, square, name }, game) =>
    msg('{name} goes over the {edge} at {place}.', {
      name: game.name(seat),
      edge: term(name),
      place: placeName(game, square),
    }),
  'vault-cleared': ({ seat, sum, needed }, game) =>
    msg('{name} clears the vault: {sum}, where it takes {needed}.', { name: game.name(seat), sum, needed }),
  'vault-failed': ({ seat, sum, needed }, game) =>
    msg('{name} vaults short: {sum}, where it takes {needed}.', { name: game.name(seat), sum, needed }),
  shoved: ({ seat, victim }, game) =>
    msg('{name} shoves {victim}.', { name: game.name(seat), victim: game.name(victim) }),
  'push-blocked': ({ seat, direction }, game) =>
    msg('{name} has no room to be pushed {direction}.', { name: game.name(seat), direction: term(direction) }),
  fired({ seat, from, targets, name }, game) {
    const shot = { gun: term(name), targets: targets.map((target) => targetName(game, target)) };
    return seat === null
      ? msg('The {gun} on {place} fires at {targets}.', { ...shot, place: placeName(game, from) })
      : msg('{name} fires the {gun} at {targets}.', { ...shot, name: game.name(seat) });
  },
  'shot-landed': ({ hit, distance }) =>
    msg('{hit, select, true {A hit} other {A miss}} at distance {distance}.', { hit, distance }),
  burst: ({ square, name }, game) =>
    msg('The {source} bursts on {place}.', { source: term(name), place: placeName(game, square) }),
  struck: ({ seat, name, damage, resisted, wounds, bonus }, game) =>
    msg(
      'The {source} deals {damage} against {name}’s {resisted}: {wounds, plural, =0 {no wound} one {# wound} ' +
        'other {# wounds}}{bonus, plural, =0 {} other {, # of them bonus}}.',
      { source: term(name), name: game.name(seat), damage, resisted, wounds, bonus },
    ),
  cancelled: ({ seat, cards, wounds }, game) =>
    msg('{name} spends {cards} to cancel {wounds, plural, one {# wound} other {# wounds}}.', {
      name: game.name(seat),
      cards: someCards(game, cards),
      wounds,
    }),
  wounded({ seat, slows, left }, game) {
    if (left === 0 && !slows) return '';
    return msg('{name} is down to {left} {slows, select, true {speed} other {health}}.', {
      name: game.name(seat),
      left,
      slows,
    });
  },
  fragged({ seat, by, name }, game) {
    const frag = { victim: game.name(seat), source: term(name) };
    if (by === null) return msg('{victim} is fragged by the {source}.', frag);
    if (by === seat) return msg('{victim} is self-fragged by the {source}.', frag);
    return msg('{name} frags {victim} with the {source}.', { ...frag, name: game.name(by) });
  },
  withdrew: ({ seat }, game) => msg('{name} leaves the arena.', { name: game.name(seat) }),
  healed: (healing, game) =>
    msg('{name} regains {healing}.', { name: game.name(healing.seat), healing: healingName(healing) }),
  overheated: ({ seat }, game) => msg('{name} overheats for 1 more heat.', { name: game.name(seat) }),
  'overheat-rolled': ({ seat, burnt }, game) =>
    msg('{name} {burnt, select, true {is burnt} other {is unhurt}}: a roll of {most} or less is a wound.', {
      name: game.name(seat),
      burnt,
      most: game.content.numbers.overheatWoundsOn,
    }),
  'crate-opened'({ seat, kept, discarded }, game) {
    const name = game.name(seat);
    if (kept === null) return msg('{name} finds nothing in the crate.', { name });
    const card = cardName(game, kept);
    if (discarded.length === 0) return msg('{name} takes the {card} from a crate.', { name, card });
    const others = listed(discarded.map((other) => msg('the {card}', { card: cardName(game, other) })));
    return msg('{name} takes the {card} from a crate, and leaves {others}.', { name, card, others });
  },
  card: ({ seat, card, deed }, game) =>
    msg(
      '{name} {deed, select, takes {takes} drops {drops} discards {discards} refills {refills} other {plays}} the {card}.',
      { name: game.name(seat), deed, card: cardName(game, card) },
    ),
  'mine-laid': ({ seat, square }, game) =>
    msg('{name} lays a mine on {place}.', { name: game.name(seat), place: placeName(game, square) }),
  'lever-pulled': ({ seat }, game) =>
    msg('{name} pulls the lever: the pour comes next round.', { name: game.name(seat) }),
  'pour-began': () => msg('The pour begins. The channels are lava for this round.'),
  flag({ team, change, seat, square }, game) {
    const colour = colourOf(team);
    if (seat === null) return msg('The {colour, select, red {red} other {blue}} flag goes home.', { colour });
    const name = game.name(seat);
    if (change === 'dropped')
      return msg('{name} drops the {colour, select, red {red} other {blue}} flag on {place}.', {
        name,
        colour,
        place: placeName(game, square),
      });
    return msg(
      '{name} {change, select, taken {takes} captured {captures} other {recovers}} the {colour, select, red {red} other {blue}} flag.',
      {
        name,
        change,
        colour,
      },
    );
  },
  scored({ side, points, total, reason }, game) {
    const score = { side: sideName(game, side), points: Math.abs(points), reason, total };
    if (points < 0) return msg('{side} loses {points} for {reason}, and has {total}.', score);
    if (total < game.derived.target) return msg('{side} scores {points} for {reason}, and has {total}.', score);
    return game.content.numbers.equalTurns > 0
      ? msg(
          '{side} scores {points} for {reason}, and has {total}: enough to win, with a clear lead as the round ends.',
          score,
        )
      : msg(
          '{side} scores {points} for {reason}, and has {total}: enough to win, with a clear lead as the turn ends.',
          score,
        );
  },
};

/** The events of the base game, by type. */
export const events = Object.fromEntries(
  Object.entries(wording).map(([type, word]) => [type, slagpit.event<never>(type, word)]),
) as { readonly [Type in keyof BoutEvents]: EventKind<Slagpit, BoutEvents[Type]> };
