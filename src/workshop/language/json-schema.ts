import { english } from '../../kernel/index.ts';
import { mostIn, rangeOf, type Blank } from './blanks.ts';
import { RULE_FORMAT, RULE_ID, ruleBlanks } from './check.ts';
import type { Dialect } from './dialect.ts';
import { RULE_LIMITS } from './limits.ts';
import { isOfKind } from './scope.ts';
import { outlineOf } from './sentence.ts';
import type { Word } from './word.ts';

/**
 * The JSON Schema of a game's rules as the builder writes them, for editors to complete and check. What depends on
 * a word's surroundings, such as its roles and the rule's own names, is left to the checker.
 */
export function jsonSchemaOf(dialect: Dialect): object {
  const words = [...dialect.words.values()];
  const $defs: Record<string, object> = {};
  /** A long list of picks is shared by many words. */
  const lists = new Map<string, string>();

  const itemOf = (blank: Blank): object => {
    if (blank.type === 'text') return { type: 'string', minLength: blank.optional ? 0 : 1, maxLength: blank.max };
    if (blank.type === 'pick') {
      if (blank.declared) return { type: 'string', examples: Object.keys(blank.values) };
      const ids = Object.keys(blank.values);
      const name = lists.get(ids.join()) ?? `picks-${lists.size + 1}`;
      lists.set(ids.join(), name);
      $defs[name] = ids.length > 0 ? { enum: ids } : { not: {} };
      return { $ref: `#/$defs/${name}` };
    }
    const { min, max } = rangeOf(blank);
    const whole = { type: 'integer', minimum: min, maximum: max };
    if (blank.type === 'whole') return whole;
    const fitting = words.filter((word) => isOfKind(word, blank.kind));
    const bare = fitting
      .filter(({ blanks }) => Object.values(blanks).every(({ optional }) => optional))
      .map(({ id }) => id);
    const terms = fitting.map(({ id }) => ({ $ref: `#/$defs/word-${id}` }));
    $defs[blank.kind] =
      terms.length > 0 ? { anyOf: [...(bare.length > 0 ? [{ enum: bare }] : []), ...terms] } : { not: {} };
    const term = { $ref: `#/$defs/${blank.kind}` };
    return blank.kind === 'number' ? { anyOf: [whole, term] } : term;
  };

  const objectOf = (fixed: Readonly<Record<string, object>>, blanks: Word['blanks']) => {
    const fields = Object.entries(blanks).map(([name, blank]): [string, object] => {
      const list = { type: 'array', minItems: blank.optional ? 0 : 1, maxItems: mostIn(blank) };
      return [name, blank.many ? { ...list, items: itemOf(blank) } : itemOf(blank)];
    });
    return {
      type: 'object',
      properties: { ...fixed, ...Object.fromEntries(fields) },
      required: [...Object.keys(fixed), ...Object.keys(blanks).filter((name) => !blanks[name]?.optional)],
      additionalProperties: false,
    };
  };

  for (const word of words) {
    const description = [outlineOf(word), word.about ?? ''].map(english).join(' ').trim();
    $defs[`word-${word.id}`] = { description, ...objectOf({ word: { const: word.id } }, word.blanks) };
  }
  const { format, version } = RULE_FORMAT;
  const header = { format: { const: format }, version: { const: version }, game: { const: dialect.kit.id } };
  const rule = objectOf(header, ruleBlanks(dialect));
  const id = { type: 'string', pattern: RULE_ID.source, maxLength: RULE_LIMITS.id };
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `A house rule for ${dialect.kit.id}`,
    ...rule,
    properties: { $schema: { type: 'string' }, ...rule.properties, id },
    $defs,
  };
}
