// Every message in the source is checked here, since most are worded only when play happens to reach them.
import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, test } from 'vitest';

function callsIn(file) {
  const text = readFileSync(file, 'utf8');
  if (!text.includes('msg(')) return [];
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const calls = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText(source) === 'msg') {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
      calls.push({ place: `${file}:${line + 1}`, args: node.arguments });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return calls;
}

/** A string literal, or several that are added together to fit the line. */
function literal(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isBinaryExpression(node)) return literal(node.left) + literal(node.right);
  throw new Error('its English is not written out, so no translator would find it');
}

const placeholders = (ast) =>
  ast.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => placeholders(option.value)),
  ]);

function check([english, params]) {
  const used = new Set(placeholders(new IntlMessageFormat(literal(english), 'en', {}, { ignoreTag: true }).getAst()));
  // A rule's texts have no parameters of their own: `defineRule` gives them its options, and words them at once.
  if (!params || !ts.isObjectLiteralExpression(params) || params.properties.some(ts.isSpreadAssignment)) return;
  const given = params.properties.map(({ name }) => name.text);
  const missing = [...used].find((name) => !given.includes(name));
  if (missing) throw new Error(`it is not given {${missing}}`);
  const spare = given.find((name) => !used.has(name));
  if (spare) throw new Error(`it does not use "${spare}", which viewers would still be sent`);
}

test('each message is valid ICU, and is given just the parameters that it uses', () => {
  const calls = globSync('src/**/*.{ts,tsx}', { ignore: '**/*.test.*' }).flatMap(callsIn);
  const faults = calls.flatMap(({ place, args }) => {
    try {
      check(args);
      return [];
    } catch (error) {
      return `${place}: ${error.message}`;
    }
  });
  expect(calls.length).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
