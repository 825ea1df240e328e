// The menu of what fits a slot.
import { useMemo, type ReactElement } from 'react';
import { must } from '../../../kernel/index.ts';
import { finerOffers, lookOf, offersFor, piecesOf, plainly, wrappings } from '../../../workshop/editing/index.ts';
import type { Offer, Slot } from '../../../workshop/editing/index.ts';
import { namesIn, starter, termOf, Wording } from '../../../workshop/index.ts';
import { language } from '../../app/language.ts';
import { nearest, search } from '../../rules/search.ts';
import { Look } from './look.tsx';
import { Menu, type Entry } from './menu.tsx';
import { useStudio, type Studio } from './studio.ts';
import { useEditing } from './use-editing.ts';

/** A list this short needs no search. */
const SHORT = 8;
const MOST_FINER = 40;

type Worded = Omit<Entry, 'choose'> & { readonly offer: Offer };

interface OffersProps {
  slot: Slot;
  label: string;
  /** The slot's filling is the author's own, and so can be built on. */
  isChosen?: boolean;
  /** Lists the ways to build on the filling, in place of what may replace it. A search finds both. */
  isWrapping?: boolean;
  placeholder?: string;
  autoFocus?: boolean;
}

export function Offers({ slot, isChosen = false, isWrapping = false, ...menu }: OffersProps): ReactElement {
  const studio = useStudio();
  const { change } = useEditing();
  const { replacing, wrapping, find } = useMemo(() => menuFor(studio, slot, isChosen), [studio, slot, isChosen]);
  const entryOf = ({ offer, ...entry }: Worded): Entry => ({
    ...entry,
    picture: <Look slot={slot} pick={offer.id} />,
    choose: () => change(slot.path, offer.change),
  });
  return (
    <Menu
      {...menu}
      entries={(isWrapping ? wrapping : replacing).map(entryOf)}
      find={replacing.length > SHORT ? (query) => find(query).map(entryOf) : undefined}
      layout={lookOf(slot) && 'grid'}
    />
  );
}

function menuFor(studio: Studio, slot: Slot, isChosen: boolean) {
  const { blank, filling } = slot;
  const current = isChosen && filling !== undefined && typeof filling !== 'number' ? termOf(filling).word : undefined;
  const word = (offer: Offer): Worded => {
    const label = piecesOf(language, offer.label);
    const [about, topic] = [offer.about, offer.topic].map((text) => text && language.word(text));
    const isCurrent = offer.key === (blank.type === 'pick' ? `pick/${current}` : current);
    return { offer, key: offer.key, label, text: plainly(label), about, topic, isCurrent };
  };
  const isClause = blank.type === 'term' && blank.kind === 'clause';
  const replacing = offersFor(slot, studio.usage)
    .map(word)
    .map((entry) => (isClause ? { ...entry, about: exampleOf(studio, slot, entry.offer.id) ?? entry.about } : entry));
  const wrapping = isChosen ? wrappings(slot).map(word) : [];

  const finer = new Map<Worded, Worded[]>();
  const finerThan = (entry: Worded): Worded[] => {
    if (!finer.has(entry)) finer.set(entry, finerOffers(slot, entry.offer).map(word));
    return must(finer.get(entry));
  };
  const find = (query: string): Worded[] => {
    const all = [...wrapping, ...replacing];
    const named = search(all, query, ({ text, offer }) => [text, offer.id]);
    const rest = all.filter((entry) => !named.includes(entry));
    const found = [
      ...named,
      ...inTurns(rest.map((entry) => search(finerThan(entry), query, ({ text }) => [text, '']))).slice(0, MOST_FINER),
      ...search(rest, query, ({ text, about = '', topic = '' }) => [text, `${about} ${topic}`]),
    ];
    if (found.length > 0) return found;
    const wordsOf = ({ text, offer }: Worded): string => `${text} ${offer.about ? language.word(offer.about) : ''}`;
    return nearest([...all, ...inTurns(all.map(finerThan))], query, wordsOf).slice(0, MOST_FINER);
  };
  return { replacing, wrapping, find };
}

/** The first of each list, then the second, and so on: one long list must not crowd out the others. */
function inTurns(lists: readonly (readonly Worded[])[]): Worded[] {
  const ranked = lists.flatMap((list) => list.map((entry, turn) => ({ entry, turn })));
  return ranked.sort((a, b) => a.turn - b.turn).map(({ entry }) => entry);
}

/** The shortest clause of a kind among the examples, at best one that needs no other; or else a new one. */
function exampleOf({ dialect, examples }: Studio, slot: Slot, id: string): string | undefined {
  const found = examples.flatMap((rule) => {
    const wording = new Wording(dialect, namesIn(dialect, rule));
    const leans = namesIn(dialect, { clauses: rule.clauses.filter(({ word }) => word !== id) }).length > 0;
    const clauses = rule.clauses.filter(({ word }) => word === id);
    return clauses.map((clause) => ({ leans, words: language.word(wording.term(clause)) }));
  });
  const [best] = found.sort((a, b) => Number(a.leans) - Number(b.leans) || a.words.length - b.words.length);
  const fresh = best ? undefined : starter(must(dialect.words.get(id)), { ...slot, language });
  return fresh ? language.word(new Wording(dialect, slot.names).term(fresh)) : best?.words;
}
