// Finds the messages that the source writes out.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { CAPTION_KEYS, term } from '../../src/kernel/index.ts';
import type { Caption } from './captions.ts';

const MAKERS = ['msg', 't', 'rich', 'phrase'];
/** A table words the `purpose` of a roll itself. */
const KEYS = [...CAPTION_KEYS, 'purpose', 'caveat'];
const ENGINE = /^src\/(games|companion)\//;
/** Here a `name` is that of a source of damage, which the state keeps in English and the log words. */ const SOURCES =
  /^src\/games\/slagpit\/(base\/|workshop\/words\/|rules\/.*\/rule\.ts)/;

/** These pass on a message that is written out elsewhere. */
const RELAYS = ['src/web/app/language.ts', 'src/web/app/phrases.ts'];

export interface Call {
  readonly maker: string;
  readonly file: string;
  readonly line: number;
  /** Its English, unless that is not written out. */
  readonly english: string | undefined;
  /** The names of its parameters, unless they are not all written out. */
  readonly params: readonly string[] | undefined;
}

interface Texts {
  readonly calls: Call[];
  /** Fixed English that is written out in a `term`, or where the engine's views and events hold a caption. */
  readonly captions: Caption[];
}

export function sourceTexts(): Texts {
  const texts: Texts = { calls: [], captions: [] };
  const files = globSync('src/**/*.{ts,tsx}', { ignore: ['**/*.test.*', '**/testing.ts', ...RELAYS] });
  for (const file of files) gather(file, texts);
  return texts;
}

function gather(file: string, { calls, captions }: Texts): void {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  const keys = [...(ENGINE.test(file) ? KEYS : []), ...(SOURCES.test(file) ? ['name'] : [])];
  const addCaptions = (node: ts.Node | undefined): void => {
    const english = literal(node);
    if (english !== undefined) captions.push({ english: term(english).msgid, file });
    else if (node && ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(addCaptions);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const [maker, [english, params]] = [node.expression.text, node.arguments];
      if (maker === 'term') addCaptions(english);
      if (MAKERS.includes(maker)) {
        const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
        calls.push({ maker, file, line, english: literal(english), params: namesIn(params) });
      }
    }
    if (ts.isPropertyAssignment(node) && keys.includes(node.name.getText(source))) {
      addCaptions(node.initializer);
    }
    node.forEachChild(visit);
  };
  visit(source);
}

/** A string literal, or several that are added together to fit the line. */
function literal(node: ts.Node | undefined): string | undefined {
  if (node && ts.isStringLiteralLike(node)) return node.text;
  if (!node || !ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) return undefined;
  const [left, right] = [literal(node.left), literal(node.right)];
  return left === undefined || right === undefined ? undefined : left + right;
}

function namesIn(params: ts.Node | undefined): string[] | undefined {
  if (!params || !ts.isObjectLiteralExpression(params) || params.properties.some(ts.isSpreadAssignment))
    return undefined;
  return params.properties.map(({ name }) => (name as ts.Identifier).text);
}
