import type { Unmapped } from '../report.ts';
import { propertiesOf } from './model.ts';
import type { Named } from './model.ts';

/** What a map's maker called a layer, a tile or an object. Its label is never itself read for a meaning. */
export interface Naming extends Omit<Unmapped, 'count'> {
  /** The most telling first. */
  readonly names: readonly string[];
  /** The values of properties such as `team` and `direction`. */
  readonly details: string;
  /** What else a person may call it when saying what it stands for. */
  readonly aliases?: readonly string[];
}

const NAME_PROPERTIES = ['type', 'class', 'kind', 'name'];
const DETAIL_PROPERTIES = ['team', 'direction', 'facing', 'letter', 'number', 'laser'];
const MOST_NAMES = 24;

/** Properties had no types before Tiled 0.16, and many are still written as text or numbers. */
const says = (value: unknown, words: RegExp): boolean =>
  ['string', 'number', 'boolean'].includes(typeof value) && words.test(String(value));
const YES = /^\s*(true|yes|on|1)\s*$/i;
const NO = /^\s*(false|no|off|0)\s*$/i;
const PREFIX = /^(is|has)[ _-]?/;

/** `others` are further names, which tell less than its own and more than its picture's. */
export function namingOf(sort: Naming['sort'], thing: Named, others: readonly string[] = []): Naming {
  const properties = propertiesOf(thing.properties);
  const values = (keys: string[]) =>
    keys.map((key) => properties.get(key)).filter((value) => typeof value === 'string' || typeof value === 'number');
  const switches = (words: RegExp) =>
    [...properties].flatMap(([name, value]) =>
      says(value, words) && !(DETAIL_PROPERTIES.includes(name) && says(value, /\d/))
        ? [...new Set([name, name.replace(PREFIX, '')])]
        : [],
    );
  const picture = thing.image
    ?.split(/[\\/]/)
    .at(-1)
    ?.replace(/\.\w+$/, '');
  const own = [thing.type, thing.class, thing.name, ...values(NAME_PROPERTIES).map(String), ...switches(YES)];
  const said = [...own, ...others, picture].filter((name) => name !== undefined).filter((name) => name.trim() !== '');
  const denials = switches(NO).map((name) => `not ${name}`);
  const details = [...values(DETAIL_PROPERTIES), says(properties.get('solid'), YES) ? 'solid' : ''].join(' ');
  return { sort, label: said[0] ?? '', names: [...said, ...denials].slice(0, MOST_NAMES), details };
}
