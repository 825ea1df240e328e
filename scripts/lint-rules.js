// The project's own lint rules, in ESLint's form, which Oxlint runs.

/** A table whose own type is the point says what it is with `as const satisfies`. */
const statesItsType = ({ type, expression }) =>
  ['Literal', 'ArrowFunctionExpression', 'TSAsExpression'].includes(type) ||
  (type === 'TSSatisfiesExpression' && expression.type === 'TSAsExpression');

const annotatedExports = {
  create: (context) => ({
    'ExportNamedDeclaration > VariableDeclaration > VariableDeclarator'({ id, init }) {
      if (id.typeAnnotation || (init && statesItsType(init))) return;
      context.report({ node: id, message: 'Annotate this export.' });
    },
  }),
};

export default { meta: { name: 'overrule' }, rules: { 'annotated-exports': annotatedExports } };
