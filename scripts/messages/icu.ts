// What a translation must have in common with its English.
import { IntlMessageFormat } from 'intl-messageformat';

type Ast = ReturnType<IntlMessageFormat['getAst']>;

const astOf = (pattern: string, hasTags: boolean): Ast =>
  new IntlMessageFormat(pattern, 'en', {}, { ignoreTag: !hasTags }).getAst();

function elementsOf(ast: Ast): Ast {
  return ast.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
    ...('children' in element ? elementsOf(element.children) : []),
  ]);
}

const LITERAL = 0;

const namesOf = (elements: Ast): Set<string> =>
  new Set(elements.flatMap((element) => ('value' in element && Number(element.type) !== LITERAL ? element.value : [])));

/** The names of a pattern's blanks, and of its tags. It throws if the pattern is not valid ICU. */
export const placeholdersOf = (pattern: string, hasTags = false): Set<string> =>
  namesOf(elementsOf(astOf(pattern, hasTags)));

/** Whether `phrase` can word it, which knows `{blanks}` and nothing else. */
export const isPlain = (pattern: string): boolean => !/[{}]/.test(pattern.replace(/\{\w+\}/g, ''));

/** The plural forms that whole numbers take in a language. */
function formsOf(code: string): string[] {
  const rules = new Intl.PluralRules(code);
  return [...new Set(Array.from({ length: 30 }, (_, count) => rules.select(count + 1)))];
}

const casesOf = (elements: Ast): string[] =>
  elements.flatMap((element) =>
    'options' in element && !('pluralType' in element)
      ? Object.keys(element.options).map((name) => `the case "${name}" of {${element.value}}`)
      : [],
  );

/** Each blank that has a style, such as `percent`, with that style. A mistyped one parses, and is then ignored. */
const stylesOf = (elements: Ast): { name: string; style: string }[] =>
  elements.flatMap((element) => {
    if (!('style' in element) || !element.style) return [];
    const { value, style } = element;
    return { name: value, style: typeof style === 'string' ? style : JSON.stringify(style.parsedOptions) };
  });

/** Why a translation would be worded wrongly, if it would. */
export function faultOf(english: string, translation: string, code: string): string | undefined {
  const hasTags = /<\/\w+>/.test(english);
  const source = elementsOf(astOf(english, hasTags));
  let elements: Ast;
  try {
    elements = elementsOf(astOf(translation, hasTags));
  } catch (error) {
    return `it is not valid ICU (${(error as Error).message})`;
  }
  const [wanted, used] = [namesOf(source), namesOf(elements)];
  const missing = [...wanted].find((name) => !used.has(name));
  if (missing) return `it lacks {${missing}}`;
  const unknown = [...used].find((name) => !wanted.has(name));
  if (unknown) return `the English has no {${unknown}}`;
  const lostCase = casesOf(source).find((each) => !casesOf(elements).includes(each));
  if (lostCase) return `it lacks ${lostCase}`;
  const styles = stylesOf(elements);
  const lostStyle = stylesOf(source).find(
    ({ name, style }) => !styles.some((each) => each.name === name && each.style === style),
  );
  if (lostStyle) return `{${lostStyle.name}} is not in the style that the English gives it`;
  for (const element of elements) {
    if (!('pluralType' in element) || element.pluralType === 'ordinal') continue;
    const form = formsOf(code).find(
      (each) => !(each in element.options) && !(each === 'one' && '=1' in element.options),
    );
    if (form) return `{${element.value}} lacks the plural form "${form}"`;
  }
  return undefined;
}
