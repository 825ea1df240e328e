import { didYouMean, english, InputError, quote } from '../../kernel/index.ts';
import { isFloor, meaningOf, parseName } from '../meaning.ts';
import type { Name, Reading } from '../meaning.ts';
import type { Naming } from './naming.ts';

/** What all the names of a cell or an object come to. */
export interface Verdict extends Partial<Reading> {
  /** A person said what it stands for. */
  readonly isChosen?: boolean;
  /** A name says that it is no obstacle. */
  readonly isOpen?: boolean;
  /** The name that decided, if it may mean something else. */
  readonly doubted?: { readonly name: string; readonly naming: Naming };
}

const LONGEST_LABEL = 60;

/** A label as a person reads it, who heeds no letter case, accent, spacing or punctuation. */
function folded(label: string): string {
  const plain = label.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
  return plain.match(/\p{L}+|\p{N}+|\p{So}/gu)?.join(' ') ?? label;
}

/** Reads names for their meaning. What a person says that a label stands for comes before what its names say. */
export class Interpreter {
  readonly #exact = new Map<string, Name>();
  readonly #alike = new Map<string, Name>();
  readonly #parsed = new WeakMap<Naming, { choice: Name | undefined; names: Name[] }>();
  readonly #met = new Set<string>();

  constructor(meanings: Readonly<Record<string, string>>) {
    for (const [label, piece] of Object.entries(meanings)) {
      const name = parseName(piece);
      if (!meaningOf(name))
        throw new InputError(`${quote(label)} cannot stand for ${quote(piece)}: there is no such piece.`);
      this.#exact.set(label, name);
      this.#alike.set(folded(label), name);
    }
  }

  /** The first naming that means something decides, but floor gives way to any that says that nothing can pass. */
  read(namings: readonly Naming[]): Verdict {
    const details = namings.map((naming) => naming.details).join(' ');
    const parsed = namings.map((naming) => ({ naming, ...this.#parse(naming) }));
    const denied: string[] = [];
    let floor: Verdict | undefined;
    for (const { naming, choice, names } of parsed) {
      denied.push(...names.flatMap(({ denies }) => denies));
      const said = names.flatMap((name) => {
        const reading = meaningOf(name, details, denied);
        const doubted = name.isLoose ? { name: name.text, naming } : undefined;
        return reading ? { ...reading, doubted } : [];
      });
      const barrier = said.find(({ blocks, doubted }) => blocks && !doubted);
      if (floor && !barrier) continue;
      if (choice) return { ...meaningOf(choice, details), isChosen: true };
      const [first] = said;
      const piece = floor || isFloor(first?.meaning) ? barrier : first;
      if (piece) return piece;
      floor = first;
    }
    return { ...floor, isOpen: denied.includes('collision') };
  }

  /** A warning for each label that a person gave and the map does not have. */
  unmatched(): string[] {
    const known = [...this.#met].map((label) => label.slice(0, LONGEST_LABEL));
    const met = new Set([...this.#met].map(folded));
    return [...this.#exact.keys()]
      .filter((label) => !met.has(folded(label)))
      .map((label) => `Nothing in the map is called ${quote(label)}. ${english(didYouMean(label, known))}`);
  }

  #parse(naming: Naming) {
    const known = this.#parsed.get(naming);
    if (known) return known;
    const labels = [naming.label, ...(naming.aliases ?? []), ...naming.names].filter(Boolean);
    const choices = this.#exact.size === 0 ? [] : labels.map((label) => this.#choiceFor(label));
    const parsed = { choice: choices.find(Boolean), names: naming.names.map(parseName) };
    this.#parsed.set(naming, parsed);
    return parsed;
  }

  #choiceFor(label: string): Name | undefined {
    this.#met.add(label);
    return this.#exact.get(label) ?? this.#alike.get(folded(label));
  }
}
