import { msg, option, ofOption } from '../../kernel/index.ts';
import { blank } from '../language/blanks.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import { declaredAs, type Names } from '../language/scope.ts';
import type { Filling } from '../language/terms.ts';
import type { Word } from '../language/word.ts';
import { word } from './common.ts';

/** Names that a rule set or a rule's text gives a meaning of its own. */
const RESERVED = ['id', 'on', 'enabled', 'options', 'mode', 'items'];

function camelCase(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join(' ').replace(/ (.)/g, (_space, first: string) => first.toUpperCase());
}

/** What `--set` and rule sets call an option: "Hand size" is `handSize`. Failing that it goes by its number. */
function keyOf(names: Names, name: Filling | undefined): string {
  const { name: label, index } = declaredAs(names, name);
  const key = camelCase(label);
  const isShared = names.some((each) => each.index < index && camelCase(each.name).toLowerCase() === key.toLowerCase());
  return /^[a-z]/.test(key) && !(key in {}) && !RESERVED.includes(key) && !isShared ? key : `option_${index + 1}`;
}

const whole = (label: Parameters<typeof blank.whole>[0], initial: number) =>
  blank.whole(label, -RULE_LIMITS.number, RULE_LIMITS.number, initial);

export const OPTIONS: readonly Word[] = [
  word({
    id: 'number-option',
    called: msg('A number that players may set'),
    kind: 'option',
    says: '{name} is {value}, and may be set from {least} to {most}.',
    blanks: {
      name: blank.name(msg('name'), 'number-option', 'Amount'),
      value: whole(msg('value'), 1),
      least: whole(msg('least'), 0),
      most: whole(msg('most'), 10),
    },
    refuse: ({ value = 0, least = 0, most = 0 }) =>
      least <= value && value <= most ? undefined : msg('Its value must lie between its least and its most.'),
    make({ name, value, least, most }, { parts, names }) {
      parts.options[keyOf(names, name)] = option.integer(name, value, least, most);
    },
  }),
  word({
    id: 'switch-option',
    called: msg('A switch that players may flip'),
    kind: 'option',
    says: '{name} is a switch, which starts {value}.',
    blanks: {
      name: blank.name(msg('name'), 'switch-option', 'Harder'),
      value: blank.pick(msg('setting'), { off: msg('off'), on: msg('on') }),
    },
    make({ name, value }, { parts, names }) {
      parts.options[keyOf(names, name)] = option.flag(name, value === 'on');
    },
  }),
  word({
    id: 'option',
    kind: 'number',
    says: 'the option {name}',
    said: ({ name }, names) =>
      ofOption(msg('{value}'), keyOf(names, name), declaredAs(names, name).term.value as number),
    sight: 'nothing',
    blanks: { name: blank.declared(msg('option'), ['number-option']) },
    make({ name }, { names }) {
      const key = keyOf(names, name);
      return ({ rule }) => rule.options[key] as number;
    },
  }),
  word({
    id: 'option-on',
    kind: 'condition',
    says: 'the switch {name} is on',
    said(term, names, shown) {
      const { name, term: declared } = declaredAs(names, term.name);
      const words = msg('“{name}” is on ({value, select, true {as it is} other {which it is not}})');
      return ofOption({ ...words, params: { name: shown(name) } }, keyOf(names, name), declared.value === 'on');
    },
    sight: 'nothing',
    blanks: { name: blank.declared(msg('switch'), ['switch-option']) },
    make({ name }, { names }) {
      const key = keyOf(names, name);
      return ({ rule }) => rule.options[key] === true;
    },
  }),
];
