import { withTables } from '../../catalog/tables.ts';
import { readSave, rerunMatches, SAVE_LIMITS, summarise } from '../../kernel/index.ts';
import { readInput } from '../files.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { pluginFlag, plugIn, type PluginFlag } from '../plugins.ts';
import { logText, summaryText } from '../summary-text.ts';

export const replay: CommandSetup = (program, host) => {
  program
    .command('replay')
    .description("show a saved game, and whether today's rules still play it the same")
    .argument('<file>', 'a save')
    .addOption(pluginFlag())
    .option(...JSON_FLAG)
    .action(async (file: string, flags: JsonFlag & PluginFlag) => {
      const registry = withTables((await plugIn(host, flags)).registry);
      const match = await readInput(file, SAVE_LIMITS, (bytes) => readSave(bytes, registry));
      printResult(host, flags, { ...summarise(match), rerunMatches: rerunMatches(match) }, (result) =>
        [
          logText(match, result.finished ? 'all' : 'public'),
          summaryText(match, result),
          `Today's rules ${result.rerunMatches ? 'give the same game' : 'would play these choices differently'}.`,
        ].join('\n'),
      );
    });
};
