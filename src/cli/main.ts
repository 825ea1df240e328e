import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, printable, RuleFault } from '../kernel/index.ts';
import { commands } from './commands/index.ts';
import { checkValuesGiven } from './flags.ts';
import type { Host } from './host.ts';

const BAD_INPUT = 2;

/** Runs one command, and returns the exit code. Anything that it throws is a bug. */
export async function main(args: readonly string[], host: Host): Promise<number> {
  const program = new Command('overrule')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .hook('preAction', (_program, command) => checkValuesGiven(command))
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(printable(text)),
    });
  for (const add of commands) add(program, host);

  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof InputError || error instanceof RuleFault)) throw error;
    host.stderr.write(`error: ${printable(error.message)}\n`);
    return BAD_INPUT;
  }
}
