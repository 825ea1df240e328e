import { msg, must, numberAt, replacedAt, term } from '../../../kernel/index.ts';
import type { BaseNumber, BaseNumbers, Text } from '../../../kernel/index.ts';
import { cardText, withText } from './card-text.ts';
import type { Content, Effect, ItemCard } from './schema.ts';
import { STANDARD } from './tunings.ts';

/** The part of the content that holds the base numbers. */
export type Tweakable = Pick<Content, 'numbers' | 'intruders' | 'items' | 'cards' | 'rooms' | 'roles'>;

type Terms = readonly [title: Text, min: number, max: number];
type Entry = readonly [name: string, BaseNumber<Tweakable>];

function entry(
  name: string,
  group: Text,
  [title, min, max]: Terms,
  access: ReturnType<typeof numberAt<Tweakable>>,
): Entry {
  return [name, { title, group, min, max, ...access }];
}

function general(group: Text, numbers: Readonly<Record<string, Terms>>): Entry[] {
  return Object.entries(numbers).map(([name, terms]) =>
    entry(name, group, terms, numberAt(['numbers', ...name.split('.')])),
  );
}

const GENERAL = [
  ...general(msg('The crew'), {
    hand: [msg('Cards in a hand'), 2, 10],
    woundsPerCard: [msg('Wounds that shrink a hand by a card'), 1, 20],
    fatalWound: [msg('Wounds that kill'), 1, 20],
    heavyItems: [msg('Heavy items carried'), 1, 5],
    roomAction: [msg('Cost of a room’s action'), 0, 5],
    larvaTides: [msg('Tides until a larva kills'), 1, 20],
  }),
  ...general(msg('The station'), {
    noise: [msg('Highest noise roll that draws an intruder'), 0, 6],
    lunges: [msg('Attacks that an intruder makes as it is drawn'), 0, 2],
    crewLoudness: [msg('Noise that a crew member counts as'), 0, 9],
    extraPassages: [msg('Passages beyond the fewest'), 0, 9],
    lastRound: [msg('Last round'), 1, 40],
    'bell.seats': [msg('Seats in the bell'), 1, 5],
    'bell.away': [msg('Rounds that the bell is away'), 1, 6],
  }),
  ...general(msg('The water'), {
    'water.fromRound': [msg('First round in which the water rises'), 1, 40],
    'water.gauge': [msg('Reading at which a level floods'), 1, 12],
    'water.drives': [msg('Intruders that a flood drives out'), 0, 4],
    'water.rise.graze': [msg('Rise of the water on a Graze'), 0, 6],
    'water.rise.hit': [msg('Rise of the water on a Hit'), 0, 6],
    'water.rise.double': [msg('Rise of the water on a Double'), 0, 6],
  }),
];

const SEARCHES = STANDARD.numbers(1).search.flatMap((_terms, index) => {
  const level = index + 1;
  const figures: Record<string, Terms> = {
    look: [msg('Items seen by a search on level {level}', { level }), 1, 6],
    keep: [msg('Items kept from a search on level {level}', { level }), 1, 4],
  };
  return Object.entries(figures).map(([key, terms]) =>
    entry(`search${level}.${key}`, msg('Searching'), terms, numberAt(['numbers', 'search', index, key])),
  );
});

const INTRUDERS = Object.entries(STANDARD.intruders(1)).flatMap(([kind, card]) => {
  const name = term(card.title.toLowerCase());
  const of = (key: string, terms: Terms, path: readonly string[] = [key]): Entry =>
    entry(`${kind}.${key}`, msg('Intruders'), terms, numberAt(['intruders', kind, ...path]));
  const faces = Object.keys(card.attack).filter((face) => card.attack[face]?.wounds !== undefined);
  return [
    of('toKill', [msg('Damage that kills the {name}', { name }), 1, 30]),
    of('cards', [msg('Cards of the {name} in the brood deck', { name }), 0, 20]),
    ...faces.map((face) => {
      const title = msg('Wounds from the {name} on a {face}', { name, face: term(face) });
      return of(face, [title, 0, 8], ['attack', face, 'wounds']);
    }),
  ];
});

/** The figure of an effect that its card quotes. */
function figureOf(effect: Effect | undefined, name: Text): Readonly<Record<string, Terms>> {
  if (!effect || cardText({ effect }) === undefined) return {};
  const figures: Partial<Record<Effect['kind'], Record<string, Terms>>> = {
    attack: { bonus: [msg('Extra damage of {name}', { name }), 1, 6] },
    blast: { damage: [msg('Blast of {name}', { name }), 1, 9] },
    search: { extra: [msg('Extra items seen with {name}', { name }), 1, 6] },
    lure: { noise: [msg('Noise of {name}', { name }), 1, 9] },
    pump: { amount: [msg('Water pumped by {name}', { name }), 1, 9] },
    reload: { ammo: [msg('Ammo added by {name}', { name }), 1, 9] },
    heal: { wounds: [msg('Healing of {name}', { name }), 1, 9] },
    cure: { wounds: [msg('Wounds from {name}', { name }), 0, 6] },
    draw: { cards: [msg('Cards drawn with {name}', { name }), 1, 6] },
  };
  return figures[effect.kind] ?? {};
}

function cardsIn(part: 'items' | 'cards' | 'rooms', group: Text): Entry[] {
  type Faces = Readonly<Record<string, Partial<ItemCard> & { title: string }>>;
  return Object.entries(STANDARD[part] as Faces).flatMap(([id, card]) => {
    const name = msg('“{title}”', { title: term(card.title) });
    const reword = (content: Tweakable): Tweakable => {
      const changed = must((content[part] as Faces)[id]);
      return replacedAt(content, [part, id, 'text'], withText(changed).text);
    };
    const under = (path: readonly string[], figures: Readonly<Record<string, Terms>>): Entry[] =>
      Object.entries(figures).map(([key, terms]) =>
        entry(`${id}.${key}`, group, terms, numberAt([part, id, ...path, key], reword)),
      );
    const weapon: Record<string, Terms> = {
      capacity: [msg('Ammo that “{title}” holds', { title: term(card.title) }), 1, 12],
      loaded: [msg('Ammo that {name} comes with', { name }), 0, 12],
      bonus: [msg('Extra damage of {name}', { name }), 0, 6],
    };
    return [
      ...under(['weapon'], card.weapon ? weapon : {}),
      ...under(['effect'], figureOf(card.effect, name)),
      ...under([], card.copies ? { copies: [msg('Copies of {name} in its deck', { name }), 0, 12] } : {}),
    ];
  });
}

const ROLES = Object.entries(STANDARD.roles).flatMap(([id, role]) =>
  [...new Set(role.deck)].map((card) => {
    const names = { card: term(must(STANDARD.cards[card]).title), role: term(role.title) };
    const deckOf = (content: Tweakable): readonly string[] => must(content.roles[id]).deck;
    const get = (content: Tweakable): number => deckOf(content).filter((each) => each === card).length;
    const withCopies = (content: Tweakable, copies: number): readonly string[] => {
      const deck = deckOf(content);
      const last = deck.lastIndexOf(card);
      if (copies === get(content)) return deck;
      return [
        ...deck.slice(0, last + 1).filter((each) => each !== card),
        ...Array<string>(copies).fill(card),
        ...deck.slice(last + 1),
      ];
    };
    // With no repair, some dives could not be won.
    const terms: Terms = [msg('Copies of “{card}” in the {role}’s deck', names), card === 'repair' ? 1 : 0, 6];
    return entry(`${id}.${card}`, msg('Roles'), terms, {
      get,
      set: (content, copies) => replacedAt(content, ['roles', id, 'deck'], withCopies(content, copies)),
    });
  }),
);

export const BASE_NUMBERS: BaseNumbers<Tweakable> = Object.fromEntries([
  ...GENERAL,
  ...SEARCHES,
  ...INTRUDERS,
  ...cardsIn('items', msg('Items')),
  ...cardsIn('cards', msg('Action cards')),
  ...cardsIn('rooms', msg('Rooms')),
  ...ROLES,
]);
