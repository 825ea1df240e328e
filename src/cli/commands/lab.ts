import { Option } from 'commander';
import { repeatable } from '../flags.ts';
import type { CommandSetup } from '../host.ts';
import { addLabFlags, type LabFlags } from '../lab/flags.ts';
import type * as Studies from '../lab/studies.ts';
import type { TuneFlags } from '../lab/tune.ts';

const studies = (): Promise<typeof Studies> => import('../lab/studies.ts');

export const lab: CommandSetup = (program, host) => {
  addLabFlags(program.command('simulate').description('play many games between bots, and measure them')).action(
    async (game: string, flags: LabFlags) => (await studies()).simulate(host, game, flags),
  );

  const against = new Option('--against <rules>', 'compare --rules, as "on", with this other rule set');
  addLabFlags(program.command('compare').description('play the same seeds with a rule off and on'))
    .option('--rule <id>', "a rule's id, or rule.option=value to compare that value with the present one")
    .option('--all-figures', 'list every figure, and not just those that the answer rests on')
    .addOption(against.conflicts('rule'))
    .option('--worth', 'also ask whether the rule is worth using, as is done for any rule that is not built in')
    .option('--no-worth', 'do not ask that')
    .action(async (game: string, flags: Studies.CompareFlags) => (await studies()).compare(host, game, flags));

  addLabFlags(program.command('sweep').description('compare every rule, one at a time')).action(
    async (game: string, flags: LabFlags) => (await studies()).sweep(host, game, flags),
  );

  addLabFlags(program.command('tune').description('find the numbers that bring a figure to an aim'))
    .requiredOption('--vary <name=a..b>', 'rule.option or base.NAME, and its range (up to three times)', repeatable)
    .requiredOption('--aim <metric=value>', 'such as wins=45%, rounds=8 or seats=even')
    .action(async (game: string, flags: TuneFlags) => (await import('../lab/tune.ts')).tune(host, game, flags));
};
