// The package as a stranger gets it: packed, and installed far from this checkout.
import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readPdf } from './pdf.ts';
import { ROOT, start } from './process.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const TIME_TO_INSTALL = 900_000;

let folder;
let tarball;

/** What `npm test` tells its children about this checkout must not reach the stranger's npm. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV|VITEST)/i.test(name),
  ),
);
env.PATH = env.PATH.split(':')
  .filter((path) => !path.includes('node_modules'))
  .join(':');

async function shell(command, cwd) {
  const run = promisify(execFile)('sh', ['-ec', command], { cwd, env, maxBuffer: 2 ** 26 });
  const { stdout } = await run.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
  return stdout;
}

async function emptyFolder(name) {
  await mkdir(join(folder, name));
  return join(folder, name);
}

async function expectCommandsToWork(bin, cwd) {
  const json = async (args) => JSON.parse(await shell(`${bin} ${args} --json`, cwd));
  expect(await json('play brinelock --seed 1')).toMatchObject({ finished: true });
  expect(await json('simulate slagpit --games 4 --workers 2')).toMatchObject({ games: 4, errors: 0 });
  await shell(`${bin} print player-aid -o aid.pdf`, cwd);
  expect(await readFile(join(cwd, 'aid.pdf'), 'latin1')).toMatch(/^%PDF-.*FontFile/s);

  const [address] = await start(bin, ['serve', '--port', '0'], { cwd, env }).printed(/http:\/\/[\w.]+:\d+\//);
  expect((await fetch(`${address}healthz`)).status).toBe(200);
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'overrule-package-'));
  // From a copy without its scripts, since packing would build again under the other tests' feet.
  const copy = await emptyFolder('copy');
  for (const part of ['dist', 'README.md', 'LICENSE'])
    await cp(join(ROOT, part), join(copy, part), { recursive: true });
  const { scripts, ...manifest } = JSON.parse(await readFile(join(ROOT, 'package.json')));
  await writeFile(join(copy, 'package.json'), JSON.stringify(manifest));
  tarball = join(copy, (await shell('npm pack --silent', copy)).trim());
});

afterAll(() => rm(folder, { recursive: true, force: true }));

test('a tarball installed globally works, and brings no benchmark peer', { timeout: TIME_TO_INSTALL }, async () => {
  const prefix = await emptyFolder('global');
  await shell(`${INSTALL} --global --engine-strict --prefix ${prefix} ${tarball}`, folder);
  await expectCommandsToWork(join(prefix, 'bin', 'overrule'), await emptyFolder('anywhere'));
  const files = await readdir(prefix, { recursive: true });
  expect(files.filter((file) => /boardgame|node_modules\/typescript/.test(file))).toEqual([]);
});

test('a git URL installed into an empty project works', { timeout: TIME_TO_INSTALL }, async () => {
  const [repository, project] = [await emptyFolder('repository'), await emptyFolder('project')];
  const files = (await shell('git ls-files --cached --others --exclude-standard', ROOT)).trim().split('\n');
  for (const file of files) if (existsSync(join(ROOT, file))) await cp(join(ROOT, file), join(repository, file));
  await shell(
    'git init -q; git add -A; git -c user.name=test -c user.email=test@example.com commit -qm Test',
    repository,
  );
  await shell(`npm init --yes; ${INSTALL} git+file://${repository}`, project);
  await rm(repository, { recursive: true });
  await expectCommandsToWork(join(project, 'node_modules', '.bin', 'overrule'), project);
});

describe("the manual's own rules", async () => {
  const manual = await readFile(join(ROOT, 'docs', 'writing-a-rule.md'), 'utf8');
  const examples = new Map(
    [...manual.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs)].map(([, name, source]) => [name, source]),
  );
  let project;

  beforeAll(async () => {
    project = await emptyFolder('rules');
    await shell(`npm init --yes; ${INSTALL} ${tarball}`, project);
    for (const [name, source] of examples) await writeFile(join(project, name), source);
  }, TIME_TO_INSTALL);

  test.each(['second-wind', 'weak-spot'])('%s is short, passes its test, and reaches a lab report', async (id) => {
    expect(examples.get(`${id}.mjs`).split('\n').length).toBeLessThan(30);
    const [, commands] = new RegExp(`\`\`\`sh\n(node --test ${id}.*?)\`\`\``, 's').exec(manual);
    expect(await shell(commands, project)).toMatch(/pass 1\n/);
    expect(await readFile(join(project, `${id}.html`), 'utf8')).toMatch(/It (was offered|came into play) in/);
  });

  test.each(['scrounge', 'harpoon'])('%s passes its test, and comes up in the games of bots', async (id) => {
    expect(await shell(`node --test ${id}.test.mjs`, project)).toMatch(/pass 1\n/);
    const [, game] = /defineRule\((\w+)/.exec(examples.get(`${id}.mjs`));
    const simulate = `npx overrule simulate ${game} --plugin ${id}.mjs --rules ${id} --games 4 --seed 1 --workers 1 --json`;
    const { errors, fired } = JSON.parse(await shell(simulate, project));
    expect(errors).toBe(0);
    expect(fired[id]).toBeGreaterThan(0);
  });

  test('a card that is plain data is printed', async () => {
    await shell(/npx overrule print .*/.exec(manual)[0], project);
    const pages = await readPdf(await readFile(join(project, 'harpoon.pdf')));
    expect(pages.map(({ text }) => text).join(' ')).toContain('Crates may hold a harpoon');
  });

  const flags = '--noEmit --strict --allowJs --checkJs --module nodenext --target es2023';
  const check = (files) => shell(`${join(ROOT, 'node_modules/.bin/tsc')} ${flags} ${files}`, project);

  test('those of release 0.1.0 still pass their tests, and every name that it exported is there', async () => {
    await cp(join(ROOT, 'test/fixtures/program'), join(project, 'old'), { recursive: true });
    expect(await shell('node exports.mjs; node --test', join(project, 'old'))).toMatch(/pass 2\n/);
    await check('old/exports.mjs old/second-wind.mjs old/weak-spot.mjs');
  });

  test('are checked against the types of the package, which catch a hook that does not exist', async () => {
    await check('second-wind.mjs weak-spot.mjs harpoon.mjs');
    await writeFile(join(project, 'typo.mjs'), examples.get('weak-spot.mjs').replace('attackDice', 'attackDie'));
    await expect(check('typo.mjs')).rejects.toThrow(/attackDie/);
  });
});
