// Where a rule starts from, and the id that follows from its title.
import { hash, msg, sourceLanguage, type Language, type RuleData, type Text } from '../../kernel/index.ts';
import { checkRule, isUsableId, RULE_FORMAT } from '../language/check.ts';
import type { Dialect } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import type { DataRule } from '../language/terms.ts';
import { allSlots, withItems } from './slots.ts';

export const FIRST_TITLE: Text = msg('My rule');

/** Room for "my-" before an id. */
const STEM = RULE_LIMITS.id - 3;

/** `taken` are the ids of the game's own rules, which one's own must not stand in for. */
export function idFor(title: string, taken: readonly string[]): string {
  const plain = title.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? ['rule', hash(title).slice(0, 6)];
  const id = words.join('-').slice(0, STEM).replace(/-$/, '');
  return isUsableId(id) && !taken.includes(id) ? id : `my-${id}`;
}

export function emptyRule({ kit }: Dialect, language: Language = sourceLanguage): DataRule {
  const { format, version } = RULE_FORMAT;
  const title = language.word(FIRST_TITLE);
  return { format, version, game: kit.id, id: idFor(title, []), title, credit: '', clauses: [] };
}

/**
 * One of our rules, with its title, names and texts in a language. A text that would be too long stays in English wherever
 * it is used, and so does the whole rule if it would still not pass.
 */
export function inLanguage(dialect: Dialect, rule: DataRule, language: Language): DataRule {
  const texts = allSlots(dialect, rule).filter(
    ({ blank, filling }) =>
      blank.type === 'text' || (blank.type === 'pick' && !Object.hasOwn(blank.values, filling as string)),
  );
  const captionOf = (english: string): string => {
    const caption = language.caption(english);
    const isTooLong = texts.some(
      ({ blank, filling }) => filling === english && blank.type === 'text' && caption.length > blank.max,
    );
    return isTooLong ? english : caption;
  };
  const worded = texts.reduce((sofar, { path, filling }) => withItems(sofar, path, [captionOf(filling as string)]), {
    ...rule,
    title: language.caption(rule.title),
  });
  return checkRule(dialect, { ...worded }).rule ?? rule;
}

/** A copy to change, under a title of its own, so that it can be played beside its original. */
export function remixOf(original: RuleData, taken: readonly string[], language: Language = sourceLanguage): DataRule {
  const rule = original as DataRule;
  const titled = (title: string): string => language.word(msg('{title} remix', { title }));
  const title = titled(rule.title.slice(0, RULE_LIMITS.title - titled('').length));
  return { ...rule, title, id: idFor(title, taken) };
}
