import { createContext, use, type Context } from 'react';
import { createSetup, must, type GameDefinition } from '../../../kernel/index.ts';
import { inLanguage, usageIn, type Bench, type Usage } from '../../../workshop/editing/index.ts';
import { workshopOf, type DataRule, type Dialect } from '../../../workshop/index.ts';
import { language } from '../../app/language.ts';
import { loadGame } from '../../app/registry.ts';
import { loadWordedGame } from '../../app/worded-games.ts';

/** What the builder knows of the game that it builds for. */
export interface Studio extends Bench {
  readonly definition: GameDefinition;
  readonly dialect: Dialect;
  /** The gallery, and then the built-in rules that can be remixed, in the author's language. */
  readonly examples: readonly DataRule[];
  readonly usage: Usage;
  /** A base number's value in a game with no house rules. */
  readonly usualOf: (number: string) => number;
  /** The SVG path of each of the dialect's icons. */
  readonly icons: Readonly<Record<string, string | undefined>>;
  /** Texts to offer for a blank, by the name that the blank `suggests`. */
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
  /** The rulebook that the rule is in, if it is not on the shelf. */
  readonly book?: { readonly route: string; remixRoute(example: string): string };
}

const ART: Readonly<Record<string, () => Promise<{ MARKER_ICONS: Studio['icons'] }>>> = {
  slagpit: () => import('../../../art/slagpit/card-icons.ts'),
  brinelock: () => import('../../../art/brinelock/pictures.ts'),
};

export async function loadStudio(game: string): Promise<Studio> {
  const definition = await loadWordedGame(game);
  const workshop = workshopOf(await loadGame(game));
  const remixes = definition.rules.flatMap(({ id, remix, data }) => {
    const source = remix ?? data;
    return source ? [{ ...source, id }] : [];
  });
  const examples = ([...workshop.gallery, ...remixes] as DataRule[]).map((rule) =>
    inLanguage(workshop.dialect, rule, language),
  );
  const icons = (await ART[definition.id]?.())?.MARKER_ICONS ?? {};
  const { content } = createSetup(definition, { rules: 'none', seed: 0 });
  const usualOf = (number: string): number => must(workshop.dialect.numbers[number]).get(content);
  const taken = [...definition.rules, ...workshop.gallery].map(({ id }) => id);
  return {
    definition,
    workshop,
    dialect: workshop.dialect,
    examples,
    taken,
    usage: usageIn(examples),
    icons,
    usualOf,
    language,
  };
}

export const StudioContext: Context<Studio | undefined> = createContext<Studio | undefined>(undefined);

export const useStudio = (): Studio => must(use(StudioContext), 'a studio');
