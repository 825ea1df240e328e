import ts from 'typescript';
import { code, table } from './markdown.ts';

/** The members of an exported interface, inherited ones too, each with its type as written and its comment. */
function membersOf(program: ts.Program, file: string, name: string): string[][] {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
  const type = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module) as ts.Symbol);
  return type.getProperties().map((member) => {
    const written = (member.valueDeclaration as ts.PropertySignature).type?.getText() ?? '';
    const comment = ts.displayPartsToString(member.getDocumentationComment(checker));
    return [code(member.name), code(written.replaceAll('readonly ', '')), comment].map((cell) =>
      cell.replace(/\s+/g, ' '),
    );
  });
}

export function hookPage(games: readonly { id: string; title: string }[]): string[] {
  const fileOf = (id: string): string => `src/games/${id}/base/hooks.ts`;
  const program = ts.createProgram(
    games.map(({ id }) => fileOf(id)),
    { noResolve: true, noLib: true, types: [] },
  );
  return [
    '# Hooks',
    'Where [a house rule](writing-a-rule.md) can change each game. A modifier has the type of the value that it changes, ' +
      'and then of what it is told. A trigger has the type of what it is told.',
    ...games.flatMap(({ id, title }) =>
      ['Modifiers', 'Triggers'].flatMap((kind) => [
        `## ${title}: ${kind.toLowerCase()}`,
        table(['Hook', 'Type', 'Meaning'], membersOf(program, fileOf(id), kind)),
      ]),
    ),
  ];
}
