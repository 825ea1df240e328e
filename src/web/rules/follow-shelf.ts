import { equal, InputError, isSameRule, readOptions } from '../../kernel/index.ts';
import type { GameDefinition, OptionRequest, RuleInfo } from '../../kernel/index.ts';
import type { RuleChoice } from '../games/screen.ts';
import type { Shelf } from '../workshop/shelf/shelf.ts';
import { checked } from './catalogue.ts';

/**
 * A choice that is still being made, with each rule that it took from the shelf as that rule is now. It is the very
 * same choice if nothing has changed.
 */
export function followShelf<Choice extends RuleChoice>(game: GameDefinition, choice: Choice, shelf: Shelf): Choice {
  const { workshop } = game;
  if (!workshop || !choice.own) return choice;
  const shelved = shelf.rules.flatMap(({ key, file }) => {
    const data = file.game === game.id && checked(game, file);
    return data ? [{ key, data }] : [];
  });
  const origins: Record<string, string> = {};
  const options = { ...choice.options };
  const own = choice.own.map((carried) => {
    const { id } = carried;
    const origin =
      shelved.find(({ key }) => key === choice.origins?.[id]) ?? shelved.find(({ data }) => isSameRule(data, carried));
    if (!origin) return carried;
    origins[id] = origin.key;
    const current = { ...origin.data, id };
    if (options[id]) options[id] = stillFitting(workshop.compile(current), options[id]);
    return current;
  });
  const followed = { ...choice, own, options, origins };
  return equal(followed, { ...choice, origins: choice.origins ?? {} }) ? choice : followed;
}

/** An edit may have removed an option, or narrowed it. */
export function stillFitting(rule: RuleInfo, values: OptionRequest[string]): OptionRequest[string] {
  const fits = ([name, value]: [string, unknown]): boolean => {
    try {
      return Boolean(readOptions(rule, { [name]: value }));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return Object.fromEntries(Object.entries(values).filter(fits));
}
