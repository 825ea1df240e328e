import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { findName, InputError, quote } from '../../kernel/index.ts';
import { readInput, writeOutput } from '../files.ts';
import { repeatable, splitList } from '../flags.ts';
import { JSON_FLAG, printResult, printWarning, type CommandSetup, type Host, type JsonFlag } from '../host.ts';
import { openArena } from '../open-arena.ts';
import { columns } from '../text.ts';

const MAP_ARGUMENT = ['<map>', "an arena file, or a built-in arena's name"] as const;
const arenaModule = () => import('../../games/slagpit/arena/index.ts');
const importers = () => import('../../importers/index.ts');

export const map: CommandSetup = (program, host) => {
  const parent = program.command('map').description('list, check, import and export Slagpit arenas');
  for (const add of [list, check, importCommand, exportCommand]) add(parent, host);
};

function list(parent: Command, host: Host): void {
  parent
    .command('list')
    .description('list the built-in arenas')
    .option(...JSON_FLAG)
    .action(async (flags: JsonFlag) => {
      const arenas = Object.entries((await import('../../games/slagpit/arenas/index.ts')).ARENAS).map(
        ([name, arena]) => {
          const { name: title, description, width, height, modes, fighters } = arena;
          return { name, title, description, width, height, modes, fighters };
        },
      );
      printResult(host, flags, arenas, () =>
        columns(
          arenas.map(({ name, width, height, fighters, modes }) => [
            name,
            `${width} × ${height}`,
            `${fighters.min} to ${fighters.max} fighters`,
            modes.join(', '),
          ]),
        ),
      );
    });
}

function check(parent: Command, host: Host): void {
  parent
    .command('check')
    .description('say whether an arena can be played, and what looks like a slip')
    .argument(...MAP_ARGUMENT)
    .option('--mode <mode>', "check for this mode, and not for the arena's own")
    .option(...JSON_FLAG)
    .action(async (source: string, flags: JsonFlag & { mode?: string }) => {
      const { MODES, reviewArena } = await arenaModule();
      const unread: string[] = [];
      const arena = await openArena(source, (warning) => unread.push(warning));
      const { name, width, height } = arena;
      const modes = flags.mode === undefined ? arena.modes : [findName('mode', flags.mode, MODES)];
      const review = reviewArena({ ...arena, modes });
      const problems = review.problems.map(({ message }) => message);
      const warnings = [...unread, ...review.warnings.map(({ message }) => message)];
      printResult(host, flags, { width, height, modes, problems, warnings }, () =>
        lines(
          `${name}, ${width} × ${height}: ${problems.length > 0 ? 'not playable' : `playable as ${modes.join(', ')}`}.`,
          ...problems.map((problem) => `Problem: ${problem}`),
          ...warnings.map((warning) => `Warning: ${warning}`),
        ),
      );
      if (problems[0]) throw new InputError(`${source} cannot be played. ${problems[0]}`);
    });
}

function importCommand(parent: Command, host: Host): void {
  parent
    .command('import')
    .description('make an arena of a Tiled or Universal VTT map')
    .argument('<file>', 'a .tmx, .tmj, .json, .dd2vtt, .uvtt or .df2vtt file, or a zip archive of one')
    .requiredOption('-o, --output <file>', 'the arena file to write')
    .option(
      '--as <label=piece>',
      'say what a layer, tile or object stands for, such as "Water=acid"; repeatable',
      repeatable,
    )
    .option(
      '--ground <square>',
      'a square, such as E5, in a region of a Universal VTT map that is floor; repeatable',
      repeatable,
    )
    .option(...JSON_FLAG)
    .action(async (file: string, flags: JsonFlag & { output: string; as?: string[]; ground?: string[] }) => {
      if (resolve(file) === resolve(flags.output))
        throw new InputError(`Writing to ${file} would replace the map itself.`);
      const [{ IMPORT_LIMITS, importMap }, { writeArena }] = await Promise.all([importers(), arenaModule()]);
      const options = {
        meanings: Object.fromEntries((flags.as ?? []).map(meaningFlag)),
        ground: splitList(flags.ground ?? []),
        companion: (path: string) => readCompanion(resolve(dirname(file), path), IMPORT_LIMITS.textBytes),
      };
      const { arena, ...report } = await readInput(file, IMPORT_LIMITS, (bytes) =>
        importMap({ name: file, bytes }, options),
      );
      await writeOutput(flags.output, writeArena(arena));
      const { width, height } = arena;
      const labels = report.unmapped.slice(0, 6).map(({ label }) => quote(label));
      printResult(host, flags, { width, height, ...report }, ({ walls, doors, warnings }) =>
        lines(
          `Wrote ${flags.output}: ${width} × ${height}; walls: ${walls}; doors: ${doors}.`,
          ...warnings.map((warning) => `Warning: ${warning}`),
          ...(labels.length > 0 ? [`Use --as to say what these stand for: ${labels.join(', ')}.`] : []),
        ),
      );
    });
}

function exportCommand(parent: Command, host: Host): void {
  parent
    .command('export')
    .description("write an arena as a Tiled map, with its tileset's picture beside it, or as an arena file")
    .argument(...MAP_ARGUMENT)
    .requiredOption('-o, --output <file>', 'a .tmx or .json file')
    .option(...JSON_FLAG)
    .action(async (source: string, flags: JsonFlag & { output: string }) => {
      const extension = findName('extension', extname(flags.output), ['.tmx', '.json']);
      const arena = await openArena(source, (warning) => printWarning(host, warning));
      const files = new Map<string, string>();
      if (extension === '.tmx') {
        const { map, picture } = (await importers()).exportTiled(arena);
        files.set(flags.output, map).set(join(dirname(flags.output), picture.name), picture.text);
      } else {
        files.set(flags.output, (await arenaModule()).writeArena(arena));
      }
      for (const [path, text] of files) await writeOutput(path, text);
      printResult(host, flags, { files: [...files.keys()] }, (result) => `Wrote ${result.files.join(' and ')}.`);
    });
}

const lines = (...texts: string[]) => texts.join('\n');

function meaningFlag(text: string): [string, string] {
  const at = text.lastIndexOf('=');
  if (at < 1) throw new InputError(`--as needs label=piece, such as "Water=acid", but found ${quote(text)}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}

/** Only an ordinary file of a bearable size: a pipe or a device might never end. */
function readCompanion(path: string, mostBytes: number): Uint8Array | undefined {
  try {
    const status = statSync(path);
    return status.isFile() && status.size <= mostBytes ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
