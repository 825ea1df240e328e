import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'test/**'];
const ruleScreens = 'src/games/*/rules/*/{screen,table-screen}.*';

const annotatedExports = {
  selector:
    'ExportNamedDeclaration > VariableDeclaration > VariableDeclarator[id.typeAnnotation=undefined]' +
    ':not([init.type=/^(Literal|TemplateLiteral|ArrowFunctionExpression|TSAsExpression)$/])' +
    // A table whose own type is the point says what it is with `as const satisfies`.
    ':not([init.type=TSSatisfiesExpression][init.expression.type=TSAsExpression])',
  message: 'Annotate this export.',
};

// Two letters make a word. The app's name is the same in every language.
const WORDS = '/^(?!\\s*Overrule\\s*$)[^]*[A-Za-z]{2}/';
const CAPTION = 'JSXAttribute[name.name=/^(label|title|placeholder|alt|aria-(label|description|valuetext))$/]';
const SHOWN = `:matches(${CAPTION}, JSXElement, JSXFragment) > JSXExpressionContainer`;
const bareEnglish = {
  selector: [
    `JSXText[value=${WORDS}]`,
    `${CAPTION} > Literal[value=${WORDS}]`,
    `${SHOWN} > Literal[value=${WORDS}]`,
    `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > Literal[value=${WORDS}]`,
    `${SHOWN} > TemplateLiteral > TemplateElement[value.raw=${WORDS}]`,
  ].join(', '),
  message: 'Make this a message, with t() or rich(), so that it is translated.',
};

export default defineConfig(
  { ignores: ['dist', '.cache', 'test-results', '**/fixtures/**'] },
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      // A step of a frame may return work or nothing, which only a union with void can say.
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,bench,scripts}/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': ['error', annotatedExports],
    },
  },
  {
    files: ['src/{kernel,puzzles,workshop,games,companion,bots}/**'],
    ignores: [...tests, ruleScreens],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'process', 'window', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded stream.' }],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}', `${ruleScreens}{ts,tsx}`],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/web/**/*.tsx', `${ruleScreens}tsx`],
    ignores: tests,
    rules: { 'no-restricted-syntax': ['error', annotatedExports, bareEnglish] },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
