import { d6, msg, sum, term, type GameTypes, type OptionValues, type Rule, type Text } from '../../kernel/index.ts';
import { deed, ruling, type AnyDeed, type Deed } from './deed.ts';
import { field, type Fields, type Values } from './field.ts';
import { optionValues } from './tracker.ts';

/** What a referee says, and the six-sided dice that it calls for next. */
interface Answer {
  readonly text: Text;
  readonly roll?: { readonly count: number; readonly purpose: string };
}

export interface RefereeSpec<V, Options> {
  readonly title: string;
  readonly fields: Fields<V>;
  /** It needs nothing but its arguments, so a screen can answer while the question is being put. */
  answer(values: V, options: Options): Answer;
}

/** A question about a rule that plain numbers settle. Its deed puts the answer to the table. */
export interface Referee {
  readonly spec: RefereeSpec<Values, OptionValues>;
  readonly deed: AnyDeed;
}

export const MOST_DICE = 40;

export const rollDice: Deed<{ count: number; purpose: string }> = deed('roll-dice', {
  label: 'Roll',
  place: 'none',
  fields: { count: field.integer('Dice', 1, 1, MOST_DICE), purpose: field.text('Purpose') },
  dice: ({ count, purpose }) => ({ die: d6, count, label: term(purpose), read: 'total' }),
  judge: ({ purpose }, faces) =>
    ruling(msg('A total of {total} for {purpose}.', { total: sum(faces.map(Number)), purpose: term(purpose) })),
});

/** It is given the options of `rule`. A referee that several rules share has only an id. */
export function referee<V, Options = unknown, T extends GameTypes = GameTypes, State = unknown>(
  rule: Rule<T, Options, State> | { readonly id: string },
  spec: RefereeSpec<V, Options>,
): Referee {
  return {
    spec: spec as unknown as Referee['spec'],
    deed: deed<V>(`${rule.id}:ask`, {
      label: spec.title,
      place: 'none',
      fields: spec.fields,
      judge({ table, values }) {
        const { text, roll } = spec.answer(
          values as V,
          ('options' in rule ? optionValues(table, rule.id) : {}) as Options,
        );
        return roll ? ruling(text, rollDice(roll)) : ruling(text);
      },
    }),
  };
}
