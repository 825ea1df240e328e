import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overrule, scratch } from '../../test/cli.ts';
import { toyRegistry as registry } from '../../test/toy/start.ts';

const RULE = `
import { defineKit, defineRule, option, type Rule } from 'overrule';
export const bonus: Rule = defineRule(defineKit('tithe'), {
  id: 'bonus', title: 'Bonus', text: 'More coins.', credit: 'Our table',
  options: { coins: option.integer('Coins', 2, 0, 9) },
  modify: { prize: (coins: number, _args, { options }) => coins + options.coins },
});`;

const slagpitRule = (code) => `
import { defineRule } from 'overrule';
import { slagpit } from 'overrule/slagpit';
export default defineRule(slagpit, { id: 'mine', title: 'Mine', text: '', credit: '', ${code} });`;

function plugin(source, name = 'bonus.ts') {
  const path = join(scratch(), name);
  writeFileSync(path, source);
  return path;
}

const toy = (args) => overrule(args, { registry });

test('a plug-in in any folder adds a switch like any other, and a save says when it is missing', async () => {
  const [path, save] = [plugin(`\uFEFF${RULE.replaceAll('\n', '\r\n')}`), join(scratch(), 'game.json')];
  expect((await toy(`rules --plugin ${path} --json`)).json().at(-1)).toMatchObject({
    id: 'bonus',
    options: [{ default: 2 }],
  });
  expect((await toy(`play tithe --plugin ${path} --seed 1 --save ${save} --json`)).json().fired.bonus).toBeGreaterThan(
    0,
  );
  expect((await toy(`replay ${save} --plugin ${path} --json`)).json().rerunMatches).toBe(true);
  expect(await toy(`replay ${save}`)).toMatchObject({ code: 2, stderr: expect.stringMatching(/"bonus".*plug-in/) });
});

test.each([
  ['export const = 1;', /bonus\.ts: This is not a module that can be run.*\(1:14\)/],
  ['export const answer = 42;', /bonus\.ts: It exports no house rule/],
  ["import fs from 'node:fs'; fs;", /It imports "node:fs"/],
  [RULE.replace("'tithe'", "'tythe'"), /bonus\.ts: Unknown game "tythe"/],
  [RULE.replace("id: 'bonus'", "id: 'My Bonus'"), /bonus\.ts: A rule's id is lower-case words/],
  [RULE.replace("id: 'bonus'", "id: 'two-dice'"), /already a rule with the id "two-dice"/],
  [RULE.replace('modify:', 'modfy:'), /bonus\.ts: The rule "bonus": Unknown field "modfy". Did you mean "modify"/],
  [RULE.replace("title: 'Bonus',", ''), /The rule "bonus": It needs a "title"/],
  [RULE.replace("title: 'Bonus',", "title: 'Bonus', needs: 'two-dice',"), /"needs" should be a list/],
  [
    RULE.replace("title: 'Bonus',", "title: 'Bonus', modes: ['sollo'],"),
    /is for the mode "sollo", which .* does not have/,
  ],
  [RULE.replace("option.integer('Coins', 2, 0, 9)", '2'), /The option "coins" should be made with option\./],
  [
    RULE.replace('option,', 'option, rol,').replace('coins + ', 'rol() + '),
    /"overrule" has no export "rol". Did you mean "roll"/,
  ],
  [slagpitRule('on: { wonded() {} }'), /Unknown hook "wonded" under "on". Did you mean "wounded"/],
  [slagpitRule('on: { fraged() {} }'), /Unknown hook "fraged" under "on". Did you mean "fragged"/],
  [slagpitRule('modify: { stepcost() {} }'), /Did you mean "stepCost"/],
  [slagpitRule('modify: { fragged() {} }'), /The hook "fragged" belongs under "on"/],
  [slagpitRule('fragged() {}'), /The hook "fragged" belongs under "on"/],
  [slagpitRule('modify: { heat: 3 }'), /The hook "heat" should be a function/],
])('a faulty plug-in %# is refused with its name and the cause', async (source, message) => {
  const { code, stderr } = await toy(`rules --plugin ${plugin(source)}`);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});

const mistaken = (game, code) => `import { defineRule } from 'overrule';
import { ${game} } from 'overrule/${game}';

export default defineRule(${game}, {
  id: 'mine', title: 'Mine', text: '', credit: '',
  ${code}
});`;

test.each([
  ['slagpit', 'modify: { heat: (heat) => { heat + 1; } }', /mine\.js:6\)\. In the hook "heat": it returned nothing/],
  ['slagpit', 'modify: { heat: (heat, { hot }) => heat + hot }', /mine\.js:6\)\. In the hook "heat": it returned NaN/],
  ['slagpit', 'hints: () => ({ type: "goal" })', /mine\.js:6\)\. In "hints": it should return a list/],
  ['slagpit', 'hints: () => [{ type: "goal", square: 1 }]', /mine\.js:6\)\. In "hints": .* wrong shape.*worth/],
  ['brinelock', 'hints: () => [{ type: "goal", worth: 5 }]', /mine\.js:6\)\. In "hints": .* wrong shape.*room/],
  [
    'brinelock',
    'modify: {\nobjectives: (all) => ({ ...all, mine: { title: "Mine", text: "" } }) }',
    /mine\.js:7\)\. In the hook "objectives": .* wrong shape.*mine\.progress/,
  ],
  [
    'slagpit',
    'modify: { stepCost(cost, _args, { game }) {\nreturn cost + game.world.round; } }',
    /mine\.js:7\)\. In the hook "stepCost": it reads "game\.world", but its answer is kept/,
  ],
  [
    'brinelock',
    'state(game) {\n\ngame.content.numbers.hand += 1; }',
    /mine\.js:8\)\. In "state": it changes the content or an option, which all games share/,
  ],
])('a mistake that shows in play names the rule, its file and its line (%#)', async (game, code, message) => {
  const path = plugin(mistaken(game, code), 'mine.js');
  const { code: exit, stderr } = await overrule(`play ${game} --plugin ${path} --rules mine --seed 1 --json`);
  expect(stderr).toMatch(/^error: The rule "mine" /);
  expect(stderr).toMatch(message);
  expect(exit).toBe(2);
});

test('a plug-in can set a puzzle', async () => {
  const source = `import { PUZZLES } from 'overrule/puzzles';${slagpitRule('rulings: PUZZLES')}`;
  const { json } = await overrule(`rules slagpit --plugin ${plugin(source)} --json`);
  expect(json().at(-1).rulings).toEqual(['word-search', 'deduction']);
});
