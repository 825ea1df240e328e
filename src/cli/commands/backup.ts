import { InputError } from '../../kernel/index.ts';
import type { Copied } from '../../server/store/copy.ts';
import type { Storage } from '../../server/store/open.ts';
import { checkReadable, checkWritable } from '../files.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { unlessStopped } from '../signals.ts';
import { addStorageFlags } from '../storage-flags.ts';

function count({ rooms }: Copied): string {
  return `${rooms} ${rooms === 1 ? 'room' : 'rooms'}`;
}

/** The sound rooms have been copied and counted by now, but a script must not take this for a success. */
function reportDamage({ damaged }: Copied): void {
  if (damaged) throw new InputError(`These rooms are damaged, and were left out: ${damaged.join(', ')}.`);
}

export const backup: CommandSetup = (program, host) => {
  addStorageFlags(program.command('backup'))
    .description("copy a server's rooms into one file, even while it runs")
    .requiredOption('-o, --output <file>', 'the file to make')
    .option(...JSON_FLAG)
    .action(async (flags: Storage & JsonFlag & { output: string }) => {
      await checkWritable(flags.output);
      const { backUp } = await import('../../server/store/backup.ts');
      const copied = await unlessStopped((signal) => backUp(flags, flags.output, signal));
      printResult(host, flags, copied, () => `Backed up ${count(copied)} to ${flags.output}.`);
      reportDamage(copied);
    });

  addStorageFlags(program.command('restore'))
    .description("add a backup's rooms to a server's database")
    .argument('<file>', 'a file that backup made')
    .option(...JSON_FLAG)
    .action(async (file: string, flags: Storage & JsonFlag) => {
      await checkReadable(file);
      const { restore } = await import('../../server/store/backup.ts');
      const copied = await restore(file, flags);
      printResult(host, flags, copied, () => `Restored ${count(copied)}; ${copied.skipped} already there.`);
      reportDamage(copied);
    });
};
