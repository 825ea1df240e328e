import { msg, type GameTypes } from '../../kernel/index.ts';
import type { Block } from '../engine/effects.ts';
import { envOf, type Read } from '../engine/env.ts';
import type { Site } from '../engine/site.ts';
import { blank, clamp } from '../language/blanks.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import type { Limit, Reaction, Word } from '../language/word.ts';
import { word } from './common.ts';

const conditionAfter = (after: string) => blank.optional(blank.term('condition', msg('condition'), { after }));

const limit = blank.optional(blank.term('limit', msg('limit')));
const PROVISOS = '{if, select, none {} other {if {if}, }}{limit, select, none {} other {{limit}, }}';

interface Reacting<T extends GameTypes> {
  readonly if: Read<T, boolean> | undefined;
  readonly limit: Limit<T> | undefined;
  readonly then: Block<T>;
}

function reaction<T extends GameTypes>(site: Site<T>, { if: holds, limit, then }: Reacting<T>): Reaction<T> {
  const test: typeof holds = limit ? (env) => (holds?.(env) ?? true) && limit.allows(env) : holds;
  const acts = site.gate(test);
  return {
    run(rule, roles) {
      const env = envOf(rule, roles);
      if (!acts(env)) return false;
      limit?.spend(env);
      then.start(env);
      return true;
    },
    holds: (rule, roles) => test?.(envOf(rule, roles)) ?? true,
    foresee(rule, roles, stale) {
      const env = envOf(rule, roles);
      return (test?.(env) ?? true) ? then.foresee(env, stale) : [];
    },
  };
}

const CHANGES = {
  raise: (value: number, amount: number) => value + amount,
  lower: (value: number, amount: number) => value - amount,
  multiply: (value: number, amount: number) => value * amount,
  divide: (value: number, amount: number) => (amount === 0 ? value : Math.floor(value / amount)),
};

const bounded = (value: number): number => clamp(value, -RULE_LIMITS.number, RULE_LIMITS.number) || 0;

export const CLAUSES: readonly Word[] = [
  word({
    id: 'when',
    called: msg('When something happens, do something'),
    kind: 'clause',
    says: `When {moment}, ${PROVISOS}{then}.`,
    blanks: {
      moment: blank.term('moment', msg('moment'), { initial: 'turn-starts' }),
      if: conditionAfter('moment'),
      limit,
      then: blank.effects(msg('effect'), { after: 'moment' }),
    },
    make: (blanks, site) => blanks.moment(reaction(site, blanks)),
  }),
  word({
    id: 'instead',
    called: msg('Stop something from happening'),
    kind: 'clause',
    says: `When {threat}, ${PROVISOS}that does not happen{then, select, none {} other {. Instead, {then}}}.`,
    blanks: {
      threat: blank.term('threat', msg('moment')),
      if: conditionAfter('threat'),
      limit,
      then: blank.optional(blank.effects(msg('effect'), { after: 'threat' })),
    },
    make: (blanks, site) => blanks.threat(reaction(site, blanks)),
  }),
  word({
    id: 'change',
    called: msg('Raise or lower a number in play'),
    kind: 'clause',
    says: '{if, select, none {Always} other {While {if},}} {how} {value} by {amount}.',
    about: msg('Dividing rounds down.'),
    blanks: {
      value: blank.term('dial', msg('value')),
      if: conditionAfter('value'),
      how: blank.pick(msg('change'), {
        raise: msg('raise'),
        lower: msg('lower'),
        multiply: msg('multiply'),
        divide: msg('divide'),
      }),
      amount: blank.term('number', msg('amount'), { after: 'value' }),
    },
    make({ value, if: condition, how, amount }, site) {
      const [acts, change] = [site.gate(condition), CHANGES[how]];
      value((rule, roles, before) => {
        const env = envOf(rule, roles);
        return acts(env) ? bounded(change(before, amount(env))) : before;
      });
    },
  }),
  word({
    id: 'replace',
    called: msg('Fix a number in play'),
    kind: 'clause',
    says: '{if, select, none {Always} other {While {if},}} set {value} to {amount}.',
    blanks: {
      value: blank.term('dial', msg('value')),
      if: conditionAfter('value'),
      amount: blank.term('number', msg('amount'), { after: 'value' }),
    },
    make({ value, if: condition, amount }, site) {
      const acts = site.gate(condition);
      value((rule, roles, before) => {
        const env = envOf(rule, roles);
        return acts(env) ? amount(env) : before;
      });
    },
  }),
  word({
    id: 'forbid',
    called: msg('Forbid something'),
    kind: 'clause',
    says: '{if, select, none {Always} other {While {if},}} forbid {deed}.',
    blanks: { deed: blank.term('deed', msg('action')), if: conditionAfter('deed') },
    make({ deed, if: condition }, site) {
      const acts = site.gate(condition);
      const why = msg('The house rule “{title}” forbids it.', { title: site.parts.title });
      deed((rule, roles) => acts(envOf(rule, roles)), why);
    },
  }),
  word({
    id: 'note',
    called: msg('Write a note for the table'),
    kind: 'clause',
    says: 'By hand: {text}',
    about: msg('Only words, for what a table settles by itself. The game does nothing about them.'),
    blanks: { text: blank.text(msg('note'), RULE_LIMITS.note, 'Agree on it at the table.') },
    make: () => undefined,
  }),
];
