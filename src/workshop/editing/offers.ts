// What the builder's menu offers for a slot.
import { capitalised, InputError, msg, type RuleData, type Text } from '../../kernel/index.ts';
import type { Blank, Kind } from '../language/blanks.ts';
import { nounOf } from '../language/dialect.ts';
import { wordsFor } from '../language/menu.ts';
import { fits, isOfKind, picksOf, wordOf } from '../language/scope.ts';
import { Wording } from '../language/sentence.ts';
import { termOf, type Filling, type Term } from '../language/terms.ts';
import type { Word } from '../language/word.ts';
import type { Change } from './edits.ts';
import { declarersOf, Filler } from './filler.ts';
import { sketch } from './sketch.ts';
import { lookOf, slotIn, slotsIn, wordIn, type Slot } from './slots.ts';

export interface Offer {
  /** Tells it from the slot's other offers. */
  readonly key: string;
  /** The word or the pick that it is about. */
  readonly id: string;
  /** It has a `gap` for each blank that is still open. */
  readonly label: Text;
  readonly about?: Text;
  readonly topic?: Text;
  readonly change: Change;
}

/** How many of some rules use each word and pick. */
export type Usage = ReadonlyMap<string, number>;

type WordOffer = Offer & { readonly change: { readonly filling: Term } };

const FEW = 10;
const COMMONEST = 5;
/** How many rules must use a word for it to count as common. */
const OFTEN = 3;
/** The kinds that say what a clause is about. */
const SUBJECTS: readonly Kind[] = ['moment', 'threat', 'dial', 'deed'];

export function usageIn(rules: readonly RuleData[]): Usage {
  const usage = new Map<string, number>();
  const idsIn = (part: unknown): string[] =>
    typeof part === 'string' ? [part] : Object.values(part ?? {}).flatMap(idsIn);
  for (const rule of rules) for (const id of new Set(idsIn(rule))) usage.set(id, (usage.get(id) ?? 0) + 1);
  return usage;
}

/** What may take the place of a slot's filling. Those of one topic are together, after the roles and the commonest. */
export function offersFor(slot: Slot, usage: Usage): Offer[] {
  const { blank, scope } = slot;
  if (blank.type === 'pick') return pickOffers(slot);
  if (blank.type !== 'term') return [];
  const offers = wordsFor(blank, slot).flatMap((word) => {
    const own = offerOf(slot, { word: word.id }, word);
    return word.id === 'compare' ? [own, ...comparisons(slot)] : [own];
  });
  const fillers = new Map(offers.map((offer) => [offer, fillerFor(slot, offer.change.filling)]));
  const possible = offers.filter((offer) => fillers.get(offer));
  if (possible.length <= FEW) return possible.map((offer) => ({ ...offer, topic: undefined }));

  // A sum is made by building on a number, and so is no common way to begin one.
  const uses = ({ id }: Offer): number =>
    blank.kind === 'number' && wordOf(slot.dialect, id).compound ? 0 : (usage.get(id) ?? 0);
  const roles = possible.filter(({ id }) => scope.roles.includes(id));
  // A word for a counter or a mark is common only in rules that have one.
  const used = possible.filter((offer) => uses(offer) >= OFTEN && fillers.get(offer)?.declared.length === 0);
  const commonest = used.filter((offer) => !roles.includes(offer)).sort((a, b) => uses(b) - uses(a));
  const first = [...roles, ...commonest.slice(0, COMMONEST)];
  const rest = possible.filter((offer) => !first.includes(offer));
  return [...first.map((offer) => ({ ...offer, topic: msg('Often used') })), ...rest];
}

/** For a search: an offer with one more thing chosen, such as a base number, a kind of square or a clause's moment. */
export function finerOffers(slot: Slot, { change, key }: Offer): Offer[] {
  if (change.type !== 'put' || slot.blank.type !== 'term') return [];
  const chosen = termOf(change.filling);
  return finerTerms(slot, chosen).map((term, index) => ({
    key: `${key}/${index}`,
    id: chosen.word,
    label: sketch(slot, term),
    change: { type: 'put', filling: term },
  }));
}

/** The words that a slot's filling can go inside, and the parts of it that could stand alone. */
export function wrappings(slot: Slot): Offer[] {
  const { blank, filling, dialect, names, scope } = slot;
  if (blank.type !== 'term' || filling === undefined) return [];
  const held = wordIn(slot);
  const takes = (inner: Blank): boolean =>
    inner.type === 'term' && !inner.optional && !inner.loops && isOfKind(held ?? { kind: 'number' }, inner.kind);
  const wraps = wordsFor(blank, slot).flatMap((word): Offer[] => {
    const name = Object.entries(word.blanks).find(([, inner]) => takes(inner))?.[0];
    if (!word.compound || name === undefined) return [];
    const term = { word: word.id, [name]: filling };
    const change = { type: 'wrap', word: word.id, blank: name } as const;
    const offer = { key: `wrap/${word.id}`, id: word.id, label: sketch(slot, term), about: word.about, change };
    return fillerFor(slot, term) ? [{ ...offer, topic: msg('Build on it') }] : [];
  });
  const unwraps = Object.entries(held?.compound ? held.blanks : {}).flatMap(([name, inner]): Offer[] => {
    const parts = slotsIn(slot, name);
    const standsAlone = (part: Slot): boolean => {
      const word = wordIn(part);
      return word ? fits(word, blank.kind, scope) : typeof part.filling === 'number' && blank.kind === 'number';
    };
    if (!held || parts.length === 0 || (parts.length > 1 && !blank.many) || !parts.every(standsAlone)) return [];
    const label = new Wording(dialect, names).blank(held, inner, termOf(filling)[name]) ?? '';
    return [{ key: `unwrap/${name}`, id: '', label, topic: msg('Keep only'), change: { type: 'unwrap', blank: name } }];
  });
  return [...unwraps, ...wraps];
}

function pickOffers({ blank, dialect, names }: Slot): Offer[] {
  if (blank.type !== 'pick') return [];
  const groupOf = (id: string): Text | undefined =>
    Object.hasOwn(dialect.numbers, id) && blank.values[id] === dialect.numbers[id]?.title
      ? dialect.numbers[id]?.group
      : undefined;
  return [
    ...[...picksOf(blank, names)].map(([id, label]): Offer => ({
      key: `pick/${id}`,
      id,
      label,
      topic: groupOf(id),
      change: { type: 'put', filling: id },
    })),
    ...declarersOf(dialect, blank).map(({ id, called }): Offer => ({
      key: `new/${id}`,
      id: '',
      label: called ?? blank.label,
      topic: msg('Make a new one'),
      change: { type: 'declare', word: id },
    })),
  ];
}

/** `subject` is the word that it is named and filed by, which may lie inside the term. */
function offerOf(slot: Slot, term: Term, subject: Word): WordOffer {
  const isOwn = subject.id === term.word;
  return {
    key: isOwn ? term.word : `${term.word}/${subject.id}`,
    id: subject.id,
    label: (isOwn ? subject.called : undefined) ?? sketch(slot, term),
    about: subject.about,
    topic: subject.topic ?? topicOf(slot, subject),
    change: { type: 'put', filling: term },
  };
}

function topicOf({ dialect }: Slot, { blanks }: Word): Text {
  const [noun] = Object.values(blanks).flatMap((blank) => (blank.type === 'term' && nounOf(dialect, blank.kind)) || []);
  return noun ? capitalised(noun.one) : msg('The game');
}

/** Nobody looks for "a number is at least a number", but for the health or the round. */
function comparisons(slot: Slot): WordOffer[] {
  const first = slotIn(slot, { word: 'compare' }, 'a');
  const numbers = first.blank.type === 'term' ? wordsFor(first.blank, first) : [];
  return numbers
    .filter(({ compound }) => !compound)
    .map((word) => offerOf(slot, { word: 'compare', a: { word: word.id } }, word));
}

function finerTerms(slot: Slot, term: Term): Term[] {
  const word = wordOf(slot.dialect, term);
  const start = new Filler(slot.dialect, slot.names).complete(slot, term);
  return Object.keys(word.blanks).flatMap((name) => {
    const inner = slotIn(slot, start, name);
    const { blank } = inner;
    const given = term[name];
    const withIt = (fillings: readonly Filling[]): Term[] => fillings.map((each) => ({ ...term, [name]: each }));
    if (blank.type === 'pick') return lookOf(inner) ? [] : withIt([...picksOf(blank, slot.names).keys()]);
    if (blank.type !== 'term') return [];
    if (given !== undefined) return withIt(finerTerms(inner, termOf(given)));
    if (!SUBJECTS.includes(blank.kind) && word.id !== 'when') return [];
    const terms = wordsFor(blank, inner).map(({ id }) => ({ word: id }));
    return withIt(terms.filter((each) => fillerFor(inner, each)).flatMap((each) => [each, ...finerTerms(inner, each)]));
  });
}

/** What it would take to make a term whole; nothing, if that cannot be done here. */
function fillerFor(slot: Slot, term: Term): Filler | undefined {
  try {
    const filler = new Filler(slot.dialect, slot.names);
    filler.complete(slot, term);
    return filler;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
