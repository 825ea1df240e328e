// Writes docs/rule-effects.md from a sweep of both games, with the built command line. It takes some minutes.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { games } from '../src/catalog/index.ts';
import { english } from '../src/kernel/index.ts';
import type { ComparisonResult } from '../src/lab/comparison.ts';
import { SWEEP_HEADINGS, sweepRow } from '../src/lab/words/sweep.ts';
import { code, markdown, table } from './manual/markdown.ts';

const FLAGS = `--precision ${process.argv[2] ?? 5} --seed manual`;

const rows = games.ids.flatMap((game) => {
  const args = ['dist/cli.js', 'sweep', game, ...FLAGS.split(' '), '--json'];
  const output = execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 26 });
  return (JSON.parse(String(output)) as ComparisonResult[]).map((result) => {
    const [rule, ...rest] = sweepRow(result);
    return [`[${code(rule)}](${game}-house-rules.md#${rule})`, ...rest.map(english)];
  });
});

const page = await markdown('docs/rule-effects.md', 'npm run rule-effects', [
  '# What each rule does',
  `From \`overrule sweep <game> ${FLAGS}\`: heuristic bots play the same seeds with the rule off and on, and with every ` +
    'other rule of the mode on. A row gives the share of games in which a choice of the rule was taken, if it has any, ' +
    'the share that it changed, and the [size of its effect](lab.md#the-answer). Then come the key figures that moved, ' +
    'or the bound on win rates, and the surest change among the other figures, off → on. Counts are per game. ' +
    'Success at deep-hacking is an assumed figure.',
  table(SWEEP_HEADINGS.map(english), rows),
]);
await writeFile(...page);
