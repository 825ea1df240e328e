// Finds the fixed English of a table's forms and tabs, much of which is spelt from ids.
import { columnsOf, optionControls } from '../../src/companion/table/corrections.ts';
import { controlsOf, type Controls, type Fields } from '../../src/companion/table/field.ts';
import type { TableTypes } from '../../src/companion/table/types.ts';
import { createSetup, Match, term, type GameDefinition } from '../../src/kernel/index.ts';

export function tableCaptions(definition: GameDefinition<TableTypes>): string[] {
  return definition.modes.flatMap(({ id: mode, seats }) => {
    const people = Array<'human'>(seats.default).fill('human');
    const match = Match.start(definition, createSetup(definition, { mode, seats: people, rules: 'all', seed: 0 }));
    const { game: table } = match;
    const { ledgers, deeds, holdings, faceNames } = table.derived;
    const fields: Fields[] = [
      ...[...ledgers.values()].map(columnsOf),
      ...[...deeds.values()].flatMap(({ deed: { spec } }) => (spec.place === 'none' ? [] : [spec.fields ?? {}])),
      ...holdings.map(({ aids }) => aids.referee?.spec.fields ?? {}),
    ];
    const forms: Controls[] = [
      ...fields.map((each) => controlsOf(each, table, 0)),
      ...definition.rules.map(optionControls),
    ];
    const labels = forms
      .flatMap((form) => Object.values(form))
      .flatMap((control) => [control, ...('choices' in control ? control.choices : [])])
      .flatMap(({ label }) => (typeof label === 'string' ? [label] : []));
    const names = table.seats.map((seat) => table.name(seat));
    const buttons = [...deeds.values()].flatMap(({ deed: { spec } }) => (spec.place === 'none' ? [] : [spec.label]));
    return [...labels, ...buttons, ...match.view(0).world.pages.map(({ title }) => title), ...Object.values(faceNames)]
      .filter((english) => !names.includes(english))
      .map((english) => term(english).msgid);
  });
}
