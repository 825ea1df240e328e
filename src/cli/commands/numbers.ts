import { createSetup, english } from '../../kernel/index.ts';
import { addGameFlags, requestFrom, type GameFlags } from '../game-flags.ts';
import { JSON_FLAG, printResult, type CommandSetup, type JsonFlag } from '../host.ts';
import { plugIn } from '../plugins.ts';
import { columns } from '../text.ts';

export const numbers: CommandSetup = (program, host) => {
  addGameFlags(program.command('numbers').description('list the base numbers that --set base.NAME=VALUE can change'))
    .option(...JSON_FLAG)
    .action(async (game: string, flags: GameFlags & JsonFlag) => {
      const definition = await (await plugIn(host, flags)).registry.load(game);
      const { content } = createSetup(definition, await requestFrom(host, definition, flags));
      const listed = Object.entries(definition.numbers ?? {}).map(([name, number]) => {
        const { title, min, max } = number;
        return { name, title: english(title), value: number.get(content), min, max };
      });
      printResult(host, flags, listed, () =>
        columns(listed.map(({ name, title, value, min, max }) => [name, String(value), `${min} to ${max}`, title])),
      );
    });
};
