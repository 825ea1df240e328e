// Tithe, a toy game that uses every part of the kernel. Each round everyone draws a card and bids
// one in secret. The highest bidder may bank a coin or gamble for more, and whoever loses a gamble may pay it off.
import * as z from 'zod/mini';
import {
  blockedActions,
  d6,
  defineKit,
  describeAction,
  done,
  drawCards,
  goto,
  must,
  offering,
  performAction,
  roll,
  sees,
  together,
  type Choice,
  type Deck,
  type GameDefinition,
  type GameTypes,
  type Seat,
} from '../../src/kernel/index.ts';

export interface Tithe extends GameTypes {
  world: { round: number; deck: Deck<number>; hands: number[][]; coins: number[] };
  content: { rounds: number };
  modifiers: { prize: { value: number; args: { seat: Seat } }; dice: { value: number; args: { seat: Seat } } };
  triggers: { paid: { seat: Seat; coins: number } };
  view: { coins: number[]; hands: (number[] | number)[]; discards: number[] };
  place: Seat;
  hint: string;
}

export const tithe = defineKit<Tithe>('tithe');

const drew = tithe.event<{ seat: Seat; cards: number[] }>(
  'drew',
  (e, game) => `${game.name(e.seat)} draws ${e.cards}.`,
);
const paid = tithe.event<{ seat: Seat; coins: number }>('paid', (e, game) => `${game.name(e.seat)} gets ${e.coins}.`);

export const pay = tithe.frame<{ seat: Seat; coins: number }>('pay').step('pay', (game, { seat, coins }) => {
  game.world.coins[seat] = must(game.world.coins[seat]) + coins;
  game.emit(paid, { seat, coins });
  if (coins > 0) game.trigger('paid', { seat, coins });
});

export const excuse = tithe.question<{ seat: Seat }, { type: 'pay' | 'shrug' }>('excuse', {
  prompt: () => 'Pay a coin for your lost gamble?',
  choices: () => [{ type: 'shrug' }, { type: 'pay' }],
  describe: (_game, _fields, { type }) => ({ label: type }),
  orders: {
    label: 'After a lost gamble',
    policies: {
      never: { label: 'Never pay', answer: () => ({ type: 'shrug' }) },
      always: { label: 'Always pay', answer: () => ({ type: 'pay' }) },
    },
  },
});

const gambling = tithe
  .frame<{ seat: Seat }>('gamble')
  .step('roll', (game, { seat }) => roll(d6, game.modify('dice', 1, { seat }), { seat, label: 'the gamble' }))
  .step('judge', (game, { seat }, faces) => {
    if (Math.max(...faces) < 4) return excuse({ seat });
    game.push(pay({ seat, coins: game.modify('prize', 3, { seat }) }));
    return done;
  })
  .step('settle', (_game, { seat }, { type }) => (type === 'pay' ? pay({ seat, coins: -1 }) : done));

const bank = tithe.action<{ type: 'bank' }>({
  type: 'bank',
  label: 'Bank',
  offer: () => [{ type: 'bank' }],
  describe: (game, seat) => ({ label: `Bank ${game.modify('prize', 1, { seat })}` }),
  perform: (game, seat) => game.push(pay({ seat, coins: game.modify('prize', 1, { seat }) })),
});

const gamble = tithe.action<{ type: 'gamble' }>({
  type: 'gamble',
  label: 'Gamble',
  offer: (game, seat) => (must(game.world.coins[seat]) > 0 ? [{ type: 'gamble' }] : []),
  whyNot: () => 'You have no coin to stake.',
  describe: () => ({ label: 'Gamble' }),
  perform: (game, seat) => game.push(gambling({ seat })),
});

const act = tithe.question<{ seat: Seat }, Choice>('act', {
  prompt: () => 'You won the bid.',
  ...offering<Tithe>((game, seat) => ({ choicesOf: (action) => action.offer(game, seat) })),
  describe: (game, { seat }, choice) => describeAction(game, seat, choice),
  blocked: (game, { seat }) => blockedActions(game, seat),
  timer: () => ({ seconds: 30 }),
});

const bid = tithe.question<{ seat: Seat }, { type: 'bid'; card: number }>('bid', {
  prompt: () => 'Bid a card.',
  choices: (game, { seat }) => must(game.world.hands[seat]).map((card) => ({ type: 'bid', card })),
  describe: (_game, _fields, { card }) => ({ label: `Bid ${card}` }),
  alwaysAsk: true,
});

const main = tithe
  .frame<{ leader: Seat }>('main')
  .step('draw', (game) => {
    const { world } = game;
    world.round++;
    world.hands.forEach((hand, seat) => {
      const cards = drawCards(game, 'deck', world.deck, 2 - hand.length);
      hand.push(...cards);
      game.emit(drew, { seat, cards }, [seat]);
    });
    return together(game.seats.map((seat) => bid({ seat })));
  })
  .step('compare', ({ world }, fields, bids) => {
    const cards = bids.map(({ card }) => card);
    world.hands = world.hands.map((hand) => hand.filter((card) => !cards.includes(card)));
    world.deck.discards.push(...cards);
    fields.leader = cards.indexOf(Math.max(...cards));
    return act({ seat: fields.leader });
  })
  .step('act', (game, { leader }, choice) => performAction(game, leader, choice))
  .step('end', (game) => {
    const { round, coins } = game.world;
    if (round < game.content.rounds) return goto('draw');
    game.end(
      game.seats.filter((seat) => coins[seat] === Math.max(...coins)),
      'The last round is over.',
    );
    return done;
  });

export const titheGame: GameDefinition<Tithe> = {
  id: 'tithe',
  title: 'Tithe',
  modes: [
    { id: 'short', title: 'Short', text: 'Eight rounds.', seats: { min: 2, max: 4, default: 2 } },
    { id: 'long', title: 'Long', text: 'Sixteen rounds.', seats: { min: 2, max: 4, default: 3 } },
  ],
  rules: [],
  frames: [main, bid, act, gambling, excuse, pay],
  actions: [bank, gamble],
  content: ({ mode }) => ({ rounds: mode === 'short' ? 8 : 16 }),
  contentSchema: z.object({ rounds: z.int() }),
  world: (game) => ({
    round: 0,
    deck: { draw: game.stream('deck').shuffle(Array.from({ length: 12 }, (_, index) => index + 1)), discards: [] },
    hands: game.seats.map(() => []),
    coins: game.seats.map(() => 1),
  }),
  main: () => main({ leader: 0 }),
  view: ({ world }, viewer) => ({
    coins: world.coins,
    discards: world.deck.discards,
    hands: world.hands.map((hand, seat) => (sees(viewer, seat) ? hand : hand.length)),
  }),
  redeal({ world }, seat, rng) {
    const piles = [world.deck.draw, ...world.hands.filter((_, holder) => holder !== seat)];
    const unseen = rng.shuffle(piles.flat().sort((a, b) => a - b));
    for (const pile of piles) pile.splice(0, pile.length, ...unseen.splice(0, pile.length));
  },
  round: ({ world }) => world.round,
};
