// Finds the messages that the source writes out.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const MAKERS = /\b(msg|t|rich|phrase)\(/;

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

export function sourceFiles(pattern = 'src/**/*.{ts,tsx}'): string[] {
  return globSync(pattern, { ignore: ['**/*.test.*', '**/testing.ts'] }).sort();
}

export function messageCalls(): Call[] {
  return sourceFiles().flatMap((file) => (RELAYS.includes(file) ? [] : callsIn(file)));
}

function callsIn(file: string): Call[] {
  const text = readFileSync(file, 'utf8');
  if (!MAKERS.test(text)) return [];
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const calls: Call[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && MAKERS.test(`${node.expression.text}(`)) {
      const [english, params] = node.arguments;
      const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
      calls.push({ maker: node.expression.text, file, line, english: literal(english), params: namesIn(params) });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return calls;
}

/** A string literal, or several that are added together to fit the line. */
export function literal(node: ts.Node | undefined): string | undefined {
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
