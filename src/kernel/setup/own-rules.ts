// A rule that is data travels inside every set-up that uses it, so a game never depends on what its host has.
import { equal } from '../data/json.ts';
import { InputError } from '../files/input-error.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { Rule, RuleData } from '../parts/rule.ts';
import type { GameTypes } from '../parts/types.ts';
import { msg, term } from '../text/message.ts';
import { withRules } from './registry.ts';
import type { SetupRequest } from './setup.ts';

export const MOST_OWN_RULES = 20;
/** With those that are only text, which run no code. */
export const MOST_CARRIED_RULES = 150;

/** How a game reads rules that are data. */
export interface Workshop<T extends GameTypes = GameTypes> {
  /** Examples to remix. Each is played only where it is named. */
  readonly gallery: readonly RuleData[];
  /** Checks a rule from anywhere and compiles it, or throws an `InputError`. */
  compile(data: unknown): Rule<T>;
  /** Whether a rule, not yet checked, is there only to be read. */
  readonly isOnlyText?: (data: unknown) => boolean;
}

export function workshopIn<T extends GameTypes>({ workshop, title }: GameDefinition<T>): Workshop<T> {
  if (!workshop) throw new InputError(msg('{game} takes no rules from the workshop.', { game: term(title) }));
  return workshop;
}

export function checkOwnCount<T extends GameTypes>({ workshop }: GameDefinition<T>, own: readonly unknown[]): void {
  const acting = own.filter((data) => !workshop?.isOnlyText?.(data)).length;
  const [count, most] = acting > MOST_OWN_RULES ? [acting, MOST_OWN_RULES] : [own.length, MOST_CARRIED_RULES];
  if (count <= most) return;
  throw new InputError(
    msg('There are {count, plural, other {{count} rules}} from the workshop here, and the limit is {most}.', {
      count,
      most,
    }),
  );
}

/**
 * The game with these data rules to choose from too. Each takes the place of any rule with its id, so that a stored
 * game still opens if a later release has a rule of that name.
 */
export function withOwnRules<T extends GameTypes>(
  definition: GameDefinition<T>,
  own: readonly unknown[] = [],
): GameDefinition<T> {
  if (own.length === 0) return definition;
  const workshop = workshopIn(definition);
  checkOwnCount(definition, own);
  const added = own.map((data) => workshop.compile(data));
  const kept = definition.rules.filter(({ id }) => !added.some((rule) => rule.id === id));
  return withRules({ ...definition, rules: kept }, added);
}

/** The game with the rules that a request carries, and those of the gallery that it names. */
export function definitionFor<T extends GameTypes>(
  definition: GameDefinition<T>,
  { own, rules }: Pick<SetupRequest, 'own' | 'rules'>,
): GameDefinition<T> {
  const carrying = withOwnRules(definition, own);
  const hidden = definition.rules.find((rule) => !(rule.data ?? rule.isPlugin) && !carrying.rules.includes(rule));
  if (hidden) throw new InputError(msg('There is already a rule with the id "{id}".', { id: hidden.id }));
  const named = typeof rules === 'object' ? rules.map((name) => name.trim().toLowerCase()) : [];
  const isWanted = ({ id }: RuleData): boolean => named.includes(id) && !carrying.rules.some((rule) => rule.id === id);
  return withOwnRules(carrying, definition.workshop?.gallery.filter(isWanted));
}

/** Whether two data rules differ in nothing but their ids. */
export const isSameRule = (a: RuleData, b: RuleData): boolean => equal(a, { ...b, id: a.id });

/** So much of an id leaves room for a number after it. */
const STEM_LENGTH = 35;

/** The rule itself if none of the others has its id, and otherwise a copy with a number after that id. */
export function withFreeId<Data extends RuleData>(data: Data, others: readonly { readonly id: string }[]): Data {
  const stem = data.id.slice(0, STEM_LENGTH).replace(/-\d*$/, '');
  let { id } = data;
  for (let copy = 2; others.some((other) => other.id === id); copy++) id = `${stem}-${copy}`;
  return id === data.id ? data : { ...data, id };
}
