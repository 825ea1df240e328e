import { basename } from 'node:path';
import { Option } from 'commander';
import { loadPlugins, PLUGIN_IMPORTS, type DataPlugin, type PluginModule } from '../catalog/plugins.ts';
import { decodeText, InputError, type Registry } from '../kernel/index.ts';
import { readRuleFile, workshopOf } from '../workshop/index.ts';
import { readInput } from './files.ts';
import { repeatable } from './flags.ts';
import type { Host } from './host.ts';

const PLUGIN_LIMITS = { bytes: 1024 * 1024 };

export interface PluginFlag {
  readonly plugin?: readonly string[];
}

export function pluginFlag(): Option {
  return new Option(
    '--plugin <file>',
    'a rule from the workshop, or a module with rules in code (repeatable)',
  ).argParser(repeatable);
}

export interface Plugged {
  /** The host's games, with the plug-ins' rules among their switches. */
  readonly registry: Registry;
  /** Each plug-in as an ES module, to be served to browsers. */
  readonly sources: readonly string[];
  /** The same as data URLs, from which `loadPlugins` makes the same registry in another thread. */
  readonly urls: readonly string[];
}

export async function plugIn(host: Host, { plugin: paths = [] }: PluginFlag): Promise<Plugged> {
  const sources = await Promise.all(
    paths.map((path) => readInput(path, PLUGIN_LIMITS, (bytes) => moduleOf(host, basename(path), bytes))),
  );
  const urls = sources.map((source) => `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
  return { registry: await loadPlugins(host.registry, urls), sources, urls };
}

/** A module cannot usefully start with a brace, so a file that does is a rule as data, whatever it is called. */
async function moduleOf({ registry }: Host, name: string, bytes: Uint8Array): Promise<string> {
  const text = decodeText(bytes);
  if (!/\.jsonc?$/i.test(name) && !text.trimStart().startsWith('{')) return compile(name, text);
  const { game, data } = readRuleFile(bytes);
  const definition = await registry.load(game);
  const plugin: DataPlugin = { name, game: definition.id, data: workshopOf(definition).compile(data).data };
  return Object.entries(plugin)
    .map(([field, value]) => `export const ${field} = ${JSON.stringify(value)};\n`)
    .join('');
}

/** Turns a JavaScript or TypeScript module into a `PluginModule`, with each line where it was. */
async function compile(name: string, source: string): Promise<string> {
  const { transform } = await import('sucrase');
  const { Script } = await import('node:vm');
  let code: string;
  try {
    ({ code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }));
    new Script(code);
  } catch (cause) {
    throw new InputError(`This is not a module that can be run: ${(cause as Error).message}`, { cause });
  }
  const imports = importsOf(code);
  const foreign = Object.keys(imports).find((id) => !PLUGIN_IMPORTS.includes(id));
  if (foreign !== undefined) {
    const allowed = PLUGIN_IMPORTS.join(', ');
    throw new InputError(`It imports "${foreign}". A plug-in is one file, and imports only from ${allowed}.`);
  }
  const about = `export const name = ${JSON.stringify(name)}, imports = ${JSON.stringify(imports)};`;
  return `export function run(require, exports) {${code}\n}\n${about}\n//# sourceURL=${encodeURI(name)}\n`;
}

/** Sucrase writes an import as `var _id = require('id')`, and each use of a name from it as `_id.name`. */
function importsOf(code: string): PluginModule['imports'] {
  const imports = new Map<string, string[]>();
  for (const [, variable, id = ''] of code.matchAll(/(?:var (\w+) = )?\brequire\(['"]([^'"]+)['"]\)/g)) {
    const uses = variable ? [...code.matchAll(new RegExp(`(?<![\\w$.])${variable}\\.(\\w+)`, 'g'))] : [];
    imports.set(id, [...new Set(uses.map(([, name = '']) => name))]);
  }
  return Object.fromEntries(imports);
}
