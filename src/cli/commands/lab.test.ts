import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, onTestFinished, test } from 'vitest';
import { builtInRules, hasRules } from '../../../test/built-in-rules.ts';
import { overrule, scratch } from '../../../test/cli.ts';
import { startPostgres } from '../../../test/postgres.ts';
import { startOverrule } from '../../../test/process.ts';
import { relayTo } from '../../../test/relay.ts';

const WORTH = 'compare slagpit --rules none --rule patch-up --players 2 --set base.rounds=4 --games 6 --seed 1 --json';

const timeless = ({ seconds, ...result }) => result;
const page = (path) => parseHTML(readFileSync(path, 'utf8')).document;

function plugin(folder, code) {
  const path = join(folder, 'rule.js');
  writeFileSync(
    path,
    `import { defineRule } from 'overrule'; import { slagpit } from 'overrule/slagpit';
    export default defineRule(slagpit, { id: 'mine', text: '', credit: '', ${code} });`,
  );
  return path;
}

test.each(['slagpit', 'brinelock'])('%s gives the same figures on one thread and on three', async (game) => {
  const on = async (workers) =>
    timeless((await overrule(`simulate ${game} --games 50 --seed 3 --workers ${workers} --json`)).json());
  const result = await on(1);
  expect(result).toMatchObject({ games: 50, errors: 0, meanRounds: expect.any(Number) });
  expect(result.metrics.map(({ name }) => name.split(':')[0])).toEqual(
    expect.arrayContaining(['deaths', 'win rate by seat', `win rate by ${game === 'slagpit' ? 'frame' : 'role'}`]),
  );
  expect(await on(3)).toEqual(result);
});

test('tune finds the round limit that gives so many rounds', async () => {
  const flags = '--rules none --players 2 --vary base.rounds=2..6 --aim rounds=3 --games 8 --seed 1 --json';
  const report = join(scratch(), 'tune.html');
  const result = (await overrule(`tune slagpit ${flags} --workers 1 --report ${report}`)).json();
  expect(result.tried.map(({ values }) => values['base.rounds'])).toEqual([2, 3, 4, 5, 6]);
  expect(result.best).toMatchObject({ values: { 'base.rounds': 3 }, value: 3, isFresh: true, confirmed: true });
  expect(page(report).querySelector('svg').getAttribute('aria-label')).toContain('2 → 2.00');
});

test('the caveat of a plug-in is told whenever the rule is on, on either side of a comparison', async () => {
  const flags = `slagpit --plugin ${plugin(scratch(), "title: 'Mine', caveat: 'Bots ignore it.'")} --games 2 --workers 1 --json`;
  const conditionsOf = async (command, rules) => (await overrule(`${command} ${flags} ${rules}`)).json().conditions;
  expect(await conditionsOf('simulate', '--rules mine')).toContain('Bots ignore it.');
  expect(await conditionsOf('simulate', '--rules none')).not.toContain('Bots ignore it.');
  expect(await conditionsOf('compare', '--rules none --against mine')).toContain('Bots ignore it.');
});

test('a report stands alone, and its links lead to the very games that it names', async () => {
  const [report, csv] = ['report.html', 'figures.csv'].map((name) => join(scratch(), name));
  await overrule(`simulate slagpit --games 20 --seed 3 --workers 1 --report ${report} --csv ${csv}`);
  const document = page(report);
  expect(document.querySelectorAll('figure svg').length).toBeGreaterThan(5);
  expect(document.querySelectorAll('script, link, [src]')).toHaveLength(0);
  expect(document.body.textContent).toContain('Played by bots (4 × heuristic)');
  expect(readFileSync(csv, 'utf8')).toMatch(/^\uFEFFmetric,kind,value,low,high,games\r\nrounds,count,/);

  const link = [...document.querySelectorAll('a')].find((a) => a.textContent.startsWith('The longest'));
  const { seed } = JSON.parse(new URLSearchParams(link.getAttribute('href').split('?')[1]).get('setup'));
  const { rounds } = (await overrule(`play slagpit --seed ${seed} --json`)).json();
  expect(link.textContent).toBe(`The longest: ${rounds} rounds`);
});

test('a comparison says whether a rule from the workshop is worth using, unless it is told not to', async () => {
  const result = (await overrule(`${WORTH} --workers 1`)).json();
  expect(result.worth).toMatchObject({ rule: 'patch-up', sides: [[0], [1]], games: 3 });
  expect(result.worth.verdict).not.toBe('never offered');
  // Each thread learns the rule for itself.
  expect((await overrule(`${WORTH} --workers 2`)).json()).toEqual(result);
  expect((await overrule(`${WORTH} --workers 1 --games 1 --no-worth`)).json()).not.toHaveProperty('worth');
});

test.runIf(hasRules('deep-hack', 'objective-hack-all', 'flag-recovery'))(
  'a comparison goes where its rule fits, names what else went off, and owns up to assumed hacks',
  async () => {
    const report = join(scratch(), 'report.html');
    const { json } = await overrule(
      `compare brinelock --rule deep-hack --games 10 --seed 1 --workers 1 --json --report ${report}`,
    );
    expect(json()).toMatchObject({ rule: 'deep-hack', games: 10, alsoOff: ['objective-hack-all'] });
    expect(Object.keys(json().metrics[0])).toEqual(
      expect.arrayContaining(['name', 'off', 'on', 'difference', 'low', 'high']),
    );
    expect(page(report).body.textContent).toContain('success is an assumed figure');
    expect(json().conditions.join(' ')).toMatch(/heuristic.*success is an assumed figure/);
    expect((await overrule('compare slagpit --rule flag-recovery --games 2 --workers 1 --json')).json().mode).toBe(
      'capture-the-flag',
    );
  },
);

test.each(['slagpit', 'brinelock'])('a sweep of %s covers all of its rules', async (game) => {
  const rules = builtInRules(game).length;
  const report = join(scratch(), 'report.html');
  const results = (await overrule(`sweep ${game} --games 2 --seed 1 --workers 1 --json --report ${report}`)).json();
  expect(results.map(({ errors }) => errors)).toEqual(Array(rules).fill(0));
  expect(page(report).querySelectorAll('details')).toHaveLength(rules);
  const targets = [...page(report).querySelectorAll('h2[id]')].map(({ id }) => `#${id}`);
  expect([...page(report).querySelectorAll('td a')].map((a) => a.getAttribute('href'))).toEqual(targets);
});

test.runIf(hasRules('blowback'))('one game gives a mean no interval, in words, in JSON and in a report', async () => {
  const report = join(scratch(), 'report.html');
  const args = `compare slagpit --rule blowback --games 1 --seed 1`;
  expect((await overrule(args)).stdout).toMatch(/after 1 pair of games.*\nrounds .*\(too few games for an interval\)/s);
  const { json, stderr } = await overrule(`${args} --json --report ${report}`);
  expect(json().metrics[0]).toMatchObject({ name: 'rounds', low: null, high: null });
  expect(stderr).toContain(`Wrote ${report}.`);
  expect(readFileSync(report, 'utf8')).not.toMatch(/NaN|Infinity/);
});

test('--precision picks the number of games', async () => {
  expect((await overrule('simulate slagpit --players 2 --precision 20 --workers 1 --json')).json().games).toBe(25);
});

test('a game that throws is counted and saved, and the text of a rule stays text in the report', async () => {
  const folder = scratch();
  const code = `title: '<script>alert(1)</script>', on: { fragged() { throw new Error('<b>A bug.</b>'); } }`;
  const flags = `--plugin ${plugin(folder, code)} --seed 1 --games 3 --workers 2 --json`;
  const { json, stderr } = await overrule(`compare slagpit --rule mine ${flags} --report ${folder}/report.html`);
  expect(json()).toMatchObject({ games: 3, errors: 3 });
  expect(page(`${folder}/report.html`).querySelectorAll('script, b')).toHaveLength(0);
  const saves = readdirSync(folder).filter((name) => name.startsWith('overrule-error-'));
  expect([saves.length, stderr.includes(saves[0])]).toEqual([3, true]);
  expect((await overrule(`replay ${folder}/${saves[0]} --plugin ${folder}/rule.js --json`)).json()).toMatchObject({
    finished: false,
    rerunMatches: true,
  });
});

test.each([
  ['simulate slagpit --games 0', 'from 1 to 10000000'],
  ['simulate slagpit --seats human,random', 'The lab plays bots only'],
  ['simulate slagpit --database mysql://x', 'begins postgres://'],
  ['simulate slagpit --report --json', "option '--report <file>' needs a value, and was followed by --json"],
  ['compare slagpit', 'Say what to compare'],
  ...(hasRules('blowback') ? [['compare slagpit --rule blowbak', 'Did you mean "blowback"?']] : []),
  ...(hasRules('flag-scoring')
    ? [['compare slagpit --rule flag-scoring --mode teams', 'only for capture-the-flag']]
    : []),
  ['sweep slagpit --rules none', 'nothing to sweep'],
])('"%s" exits with 2, and says why', async (args, message) => {
  expect(await overrule(`${args} --workers 1`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('Ctrl-C keeps the results so far', async () => {
  const lab = startOverrule('simulate slagpit --games 1000000 --seed 1 --workers 2 --json');
  await lab.printed(/\d+\/1000000 games/);
  lab.child.kill('SIGINT');
  const { games, hash, interrupted } = (await lab.ended).json();
  expect(interrupted).toBe(true);
  expect((await overrule(`simulate slagpit --games ${games} --seed 1 --workers 1 --json`)).json().hash).toBe(hash);
});

test("through a database, a killed worker's batch is redone and the result is that of one thread", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const url = await postgres.newDatabase();
  const database = `--database ${url}`;
  const doomed = startOverrule(`worker ${database} --workers 1`);
  await doomed.printed(/Waiting/);
  const args = 'simulate slagpit --games 60 --seed 5 --json';
  const lab = startOverrule(`${args} ${database}`);
  const [batch] = await doomed.printed(/games \d+ to \d+/);
  doomed.child.kill('SIGKILL');

  const relay = await relayTo(url);
  const heir = startOverrule(`worker --database ${relay.url} --workers 1`);
  await heir.printed(new RegExp(batch));
  expect(timeless((await lab.ended).json())).toEqual(timeless((await overrule(`${args} --workers 1`)).json()));
  const tune = 'tune slagpit --rules none --players 2 --vary base.rounds=1..2 --aim deaths=1 --games 5 --seed 5 --json';
  expect((await overrule(`${tune} ${database}`)).json()).toEqual((await overrule(`${tune} --workers 1`)).json());
  expect((await overrule(`${WORTH} ${database}`)).json()).toEqual((await overrule(`${WORTH} --workers 1`)).json());
  relay.neverHangUp();
  heir.child.kill('SIGTERM');
  expect((await heir.ended).code).toBe(0);
});

test('Ctrl-C stops one worker that is in a plug-in’s endless loop', async () => {
  const plugin = join(scratch(), 'loop.js');
  writeFileSync(
    plugin,
    `import { defineRule } from 'overrule';
     import { slagpit } from 'overrule/slagpit';
     const state = () => { process.getBuiltinModule('fs').writeSync(2, 'looping'); for (;;); };
     export default defineRule(slagpit, { id: 'loop', title: 'Loop', text: 'Never ends.', credit: 'A test', state });`,
  );
  const lab = startOverrule(`simulate slagpit --plugin ${plugin} --rules loop --workers 1 --json`);
  await lab.printed(/looping/);
  lab.child.kill('SIGINT');
  expect((await lab.ended).json()).toMatchObject({ games: 0, interrupted: true });
});
