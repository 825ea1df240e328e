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

/** How often each word and pick is used in some rules. */
export type Usage = ReadonlyMap<string, number>;

const FEW = 10;
const COMMONEST = 5;
/** The kinds that say what a clause is about. */
const SUBJECTS: readonly Kind[] = ['moment', 'threat', 'dial', 'deed'];

export function usageIn(rules: readonly RuleData[]): Usage {
  const usage = new Map<string, number>();
  const count = (part: unknown): void => {
    if (typeof part === 'string') usage.set(part, (usage.get(part) ?? 0) + 1);
    else if (typeof part === 'object' && part !== null) Object.values(part).forEach(count);
  };
  count(rules);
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
  const possible = offers.filter(({ change }) => change.type === 'put' && canFill(slot, termOf(change.filling)));
  if (possible.length <= FEW) return possible.map((offer) => ({ ...offer, topic: undefined }));

  const uses = ({ id }: Offer): number => (scope.roles.includes(id) ? Infinity : (usage.get(id) ?? 0));
  const roles = possible.filter((offer) => uses(offer) === Infinity);
  const used = possible.filter((offer) => uses(offer) > 0 && !roles.includes(offer));
  const first = [...roles, ...used.sort((a, b) => uses(b) - uses(a)).slice(0, COMMONEST)];
  const rest = possible.filter((offer) => !first.includes(offer));
  return [...first.map((offer) => ({ ...offer, topic: msg('Often used') })), ...rest];
}

/** For a search: an offer with one more thing chosen, such as a base number, a kind of square or a clause's moment. */
export function finerOffers(slot: Slot, { change, key, about }: Offer): Offer[] {
  if (change.type !== 'put' || slot.blank.type !== 'term') return [];
  const chosen = termOf(change.filling);
  return finerTerms(slot, chosen).map((term, index) => ({
    key: `${key}/${index}`,
    id: chosen.word,
    label: sketch(slot, term),
    about,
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
    return canFill(slot, term) ? [{ ...offer, topic: msg('Build on it') }] : [];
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
function offerOf(slot: Slot, term: Term, subject: Word): Offer {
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
function comparisons(slot: Slot): Offer[] {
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
    if (blank.type === 'pick') return lookOf(inner) ? [] : withIt(Object.keys(blank.values));
    if (blank.type !== 'term') return [];
    if (given !== undefined) return withIt(finerTerms(inner, termOf(given)));
    if (!SUBJECTS.includes(blank.kind) && !(word.id === 'when' && blank.kind === 'effect')) return [];
    const terms = wordsFor(blank, inner).map(({ id }) => ({ word: id }));
    return withIt(terms.filter((each) => canFill(inner, each)).flatMap((each) => [each, ...finerTerms(inner, each)]));
  });
}

function canFill(slot: Slot, term: Term): boolean {
  try {
    new Filler(slot.dialect, slot.names).complete(slot, term);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
