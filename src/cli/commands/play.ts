import { botStream, playRecorded } from '../../bots/play.ts';
import { createSetup, Match, summarise, writeSave } from '../../kernel/index.ts';
import { checkWritable, writeOutput } from '../files.ts';
import { addGameFlags, requestFrom, type GameFlags } from '../game-flags.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { languageFlag, languageOf, type LanguageFlag } from '../language-flag.ts';
import { plugIn } from '../plugins.ts';
import { logText, summaryText } from '../summary-text.ts';

interface PlayFlags extends GameFlags, LanguageFlag, JsonFlag {
  readonly save?: string;
  readonly log?: boolean;
}

export const play: CommandSetup = (program, host) => {
  addGameFlags(program.command('play').description('play one game, with bots or with people at this terminal'))
    .option('--save <file>', 'write the game to a file')
    .option('--log', 'print all that happened in a game of bots')
    .addOption(languageFlag())
    .option(...JSON_FLAG)
    .action(async (game: string, flags: PlayFlags) => {
      const { registry } = await plugIn(host, flags);
      const definition = await registry.load(game);
      const setup = createSetup(definition, await requestFrom(host, definition, flags));
      const language = await languageOf(flags);
      const { save } = flags;
      if (save !== undefined) await checkWritable(save);

      const match = Match.start(definition, setup);
      const rng = botStream(setup.seed);
      try {
        if (setup.seats.some(({ player }) => player === 'human')) {
          const { playAtTerminal } = await import('../terminal/session.ts');
          await playAtTerminal(match, rng, host.stdin, flags.json ? host.stderr : host.stdout, language);
        } else {
          playRecorded(match, rng);
        }
      } finally {
        if (save !== undefined) await writeOutput(save, writeSave(match.record));
      }
      printResult(
        host,
        flags,
        summarise(match),
        (summary) => (flags.log ? `${logText(match, 'all', language)}\n` : '') + summaryText(match, summary, language),
      );
    });
};
