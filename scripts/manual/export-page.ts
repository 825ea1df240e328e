import { basename, posix } from 'node:path';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { code } from './markdown.ts';

const ENTRIES = Object.entries(manifest.exports).map(([path, entry]) => ({
  name: posix.join(manifest.name, path),
  file: `src/api/${basename(entry.default, '.js')}.ts`,
}));

const isType = ({ declarations = [] }: ts.Symbol): boolean => declarations.every(ts.isTypeOnlyExportDeclaration);

function sectionOf(program: ts.Program, { name, file }: (typeof ENTRIES)[number]): string[] {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
  const exported = checker.getExportsOfModule(module).toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const values = exported.filter((each) => !isType(each));
  const bare = values.find((value) => checker.getAliasedSymbol(value).getDocumentationComment(checker).length === 0);
  if (bare) throw new Error(`${file}: the export "${bare.name}" has no comment.`);
  const names = (symbols: ts.Symbol[]): string => symbols.map((symbol) => code(symbol.name)).join(', ');
  return [`## ${code(name)}`, `${names(values)}.`, `Types: ${names(exported.filter(isType))}.`];
}

export function exportPage(): string[] {
  const program = ts.createProgram(
    ENTRIES.map(({ file }) => file),
    { moduleResolution: ts.ModuleResolutionKind.Bundler, noLib: true, types: [] },
  );
  return [
    '# Exports',
    'All that the package exports, for [writing a rule](writing-a-rule.md). Later releases keep every name. ' +
      'Each is described in the types that come with it, so your editor shows what it does.',
    ...ENTRIES.flatMap((entry) => sectionOf(program, entry)),
  ];
}
