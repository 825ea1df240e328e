import { InputError, quote } from '../../kernel/index.ts';
import { meaningOf } from '../meaning.ts';
import type { Reading } from '../meaning.ts';
import { propertiesOf } from './model.ts';
import type { Named } from './model.ts';

/** What a map's maker called a layer, a tile or an object. */
export interface Naming {
  /** The most telling first. */
  readonly names: readonly string[];
  /** The values of properties such as `team` and `direction`. */
  readonly details: string;
  /** What a person calls it when saying what it stands for. Never itself read for a meaning. */
  readonly label: string;
}

const NAME_PROPERTIES = ['type', 'class', 'kind', 'name'];
const DETAIL_PROPERTIES = ['team', 'direction', 'facing', 'letter', 'number', 'laser'];
const MOST_NAMES = 16;

export function namingOf(thing: Named, label?: string): Naming {
  const properties = propertiesOf(thing.properties);
  const values = (keys: string[]) =>
    keys.map((key) => properties.get(key)).filter((value) => typeof value === 'string' || typeof value === 'number');
  const switchedOn = [...properties].flatMap(([name, value]) => (value === true ? name : []));
  const picture = thing.image
    ?.split(/[\\/]/)
    .at(-1)
    ?.replace(/\.\w+$/, '');
  const names = [thing.type, thing.class, thing.name, ...values(NAME_PROPERTIES).map(String), ...switchedOn, picture]
    .filter((name) => name !== undefined)
    .filter((name) => name.trim() !== '')
    .slice(0, MOST_NAMES);
  const details = [...values(DETAIL_PROPERTIES), properties.get('solid') === true ? 'solid' : ''].join(' ');
  return { names, details, label: label ?? names[0] ?? '' };
}

/** Gives the meaning of the first naming that has one. */
export type Interpreter = (namings: readonly Naming[]) => Reading | undefined;

/** `meanings`, by label or name in any letter case, come before what the names themselves say. */
export function interpreter(meanings: Readonly<Record<string, string>>): Interpreter {
  const chosen = new Map(
    Object.entries(meanings).map(([label, name]) => {
      if (!meaningOf(name))
        throw new InputError(`${quote(label)} cannot stand for ${quote(name)}: there is no such piece.`);
      return [label.toLowerCase(), name];
    }),
  );
  const telling = new WeakMap<Naming, string | undefined>();
  const nameOf = (naming: Naming) => {
    if (!telling.has(naming)) {
      const choice = [naming.label, ...naming.names].map((name) => chosen.get(name.toLowerCase())).find(Boolean);
      telling.set(naming, choice ?? naming.names.find((name) => meaningOf(name, naming.details)));
    }
    return telling.get(naming);
  };
  return (namings) => {
    const name = namings.map(nameOf).find(Boolean);
    return name === undefined ? undefined : meaningOf(name, namings.map(({ details }) => details).join(' '));
  };
}
