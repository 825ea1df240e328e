import { Option } from 'commander';
import { findName, InputError, quote } from '../../kernel/index.ts';
import { DEFAULT_LIMITS, type Limits } from '../../server/limits.ts';
import { wholeNumber } from '../flags.ts';
import type { CommandSetup } from '../host.ts';
import { pluginFlag } from '../plugins.ts';
import type { ServeFlags } from '../serving.ts';
import { addStorageFlags } from '../storage-flags.ts';

const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS);

function limitFlag(setting: string, limits: Limits): Limits {
  const [name = '', value] = setting.split('=');
  if (value === undefined) throw new InputError(`${quote(setting)} should have the form name=number.`);
  return { ...limits, [findName('limit', name, LIMIT_NAMES)]: wholeNumber(1, 1e9)(value) };
}

export const serve: CommandSetup = (program, host) => {
  const command = program
    .command('serve')
    .description('serve the app and its online rooms')
    .addOption(
      new Option('--port <n>', 'the port; 0 takes a free one')
        .env('PORT')
        .default(4747)
        .argParser(wholeNumber(0, 65_535)),
    )
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1, this machine only)')
    .option('--lan', 'let other devices on this network connect, and print the address and a QR code');
  addStorageFlags(command)
    .option('--base-path <path>', 'serve under this path, for a reverse proxy that passes it on', '/')
    .option('--public-url <url>', 'the address that players use, for invitations and the check of origins')
    .option('--trust-proxy <n>', 'believe the X-Forwarded headers of this many proxies', wholeNumber(0, 10), 0)
    .option(
      '--push-service <url>',
      'where notifications may be posted (repeatable): an address, known or none (default: known)',
      (service: string, earlier: string[] = []) => [...earlier, service],
    )
    .option('--keep-days <n>', 'delete rooms unused for this long; 0 keeps them all', wholeNumber(0, 36_500), 90)
    .addOption(
      new Option('--limit <name=n>', `change a limit (repeatable): ${LIMIT_NAMES.join(', ')}`)
        .argParser(limitFlag)
        .default(DEFAULT_LIMITS, 'see the manual'),
    )
    .addOption(
      new Option('--log-level <level>', 'the least that is logged')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addOption(pluginFlag())
    .action(async (flags: ServeFlags) => {
      const { serveUntilStopped } = await import('../serving.ts');
      await serveUntilStopped(host, flags);
    });
};
