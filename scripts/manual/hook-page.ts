import type { core } from 'zod/mini';
import { must, shapeNames, type Hook, type HookTable, type ModifierHook } from '../../src/kernel/index.ts';
import { code, list } from './markdown.ts';

/** Writes schemas as TypeScript would, and keeps each named shape that it meets for a list of its own. */
class Shapes {
  readonly #named = new Map<string, string>();

  of(schema: core.$ZodType): string {
    const name = shapeNames.get(schema);
    if (name === undefined) return this.#spelt(schema);
    if (!this.#named.has(name) && schema._zod.def.type !== 'custom') {
      this.#named.set(name, '').set(name, this.#spelt(schema));
    }
    return name;
  }

  get definitions(): string[] {
    return [...this.#named].toSorted(([a], [b]) => a.localeCompare(b, 'en')).map((each) => code(each.join(': ')));
  }

  #spelt(schema: core.$ZodType): string {
    const { def } = (schema as core.$ZodTypes)._zod;
    switch (def.type) {
      case 'object': {
        const fields = Object.entries(def.shape).map(([name, field]) => {
          const type = this.of(field);
          const key = field._zod.optin === 'optional' ? `${name}?` : name;
          return type.toLowerCase() === name.toLowerCase() ? key : `${key}: ${type}`;
        });
        return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
      }
      case 'array':
        return `${this.of(def.element).replace(/^[^{].* \| .*/, '($&)')}[]`;
      case 'record':
        return `Record<${this.of(def.keyType)}, ${this.of(def.valueType)}>`;
      case 'union':
        return def.options.map((option) => this.of(option)).join(' | ');
      case 'nullable':
        return `${this.of(def.innerType)} | null`;
      case 'optional':
      case 'readonly':
        return this.of(def.innerType);
      case 'pipe':
        return this.of(def.out);
      case 'enum':
      case 'literal':
        return [...must(schema._zod.values)].map((value) => JSON.stringify(value)).join(' | ');
      default:
        return def.type;
    }
  }
}

function notesOn({ about, formerly, fixed }: Hook & Partial<ModifierHook>): string {
  return [about, fixed && '**Fixed.**', formerly && `Also called ${code(formerly)}.`].filter(Boolean).join(' ');
}

function sectionsOf(title: string, { modify, on, hint }: HookTable): string[] {
  const shapes = new Shapes();
  const lineOf = ([name, hook]: [string, Hook & Partial<ModifierHook>]): string => {
    const parameters = [hook.value, hook.args].flatMap((schema) => (schema ? shapes.of(schema) : []));
    return `${code(`${name}(${parameters.filter((each) => each !== '{}').join(', ')})`)}: ${notesOn(hook)}`;
  };
  const [modifiers, moments] = [list(Object.entries(modify).map(lineOf)), list(Object.entries(on).map(lineOf))];
  if (hint) shapes.of(hint);
  return [
    `## ${title}: modifiers`,
    modifiers,
    `## ${title}: moments`,
    moments,
    `## ${title}: shapes`,
    list(shapes.definitions),
  ];
}

export function hookPage(games: readonly { title: string; hooks?: HookTable }[]): string[] {
  return [
    '# Hooks',
    'Where [a house rule](writing-a-rule.md) can change each game. A modifier, under `modify`, returns the type of its ' +
      'first argument. The answer of a **fixed** one is kept for every game of a set-up, so it may read only the content ' +
      'and its options. A moment, under `on`, may change the world, emit events and push work. A field with no type has ' +
      'the shape of its own name.',
    ...games.flatMap(({ title, hooks }) => sectionsOf(title, must(hooks))),
  ];
}
