import { homedir } from 'node:os';
import { join } from 'node:path';
import { Option, type Command } from 'commander';

/** Adds the flags that say where rooms are kept. Together they are a `Storage`. */
export function addStorageFlags(command: Command): Command {
  const data = new Option('--data <dir>', 'the folder of the embedded database');
  const database = new Option('--database <url>', 'use PostgreSQL instead: postgres://user:password@host/name');
  return command
    .addOption(data.env('OVERRULE_DATA').default(join(homedir(), '.overrule'), '~/.overrule'))
    .addOption(database.env('OVERRULE_DATABASE'))
    .hook('preAction', () => {
      // What is typed counts for more than the environment, whichever kind of database each names.
      if (command.getOptionValueSource('data') === 'cli' && command.getOptionValueSource('database') === 'env') {
        command.setOptionValue('database', undefined);
      }
    });
}
