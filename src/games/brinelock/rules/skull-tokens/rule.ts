import { defineRule, msg, option, sum, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import { brinelock, type Brinelock, type Dive, type IntruderKind } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

/** The skulls for a kill of each kind. */
export type SkullTokensOptions = Readonly<Record<IntruderKind, number>>;

/** The skulls of one seat or, with none named, of the whole crew, living and dead. */
export function skullsOf(game: Dive, seat?: Seat): number {
  const { skulls } = game.rule(skullTokens).state;
  return seat === undefined ? sum(skulls) : (skulls[seat] ?? 0);
}

const earned = brinelock.event<{ seat: Seat; skulls: number }>('skulls-earned', ({ seat, skulls }, game) =>
  msg('{name} earns {skulls, plural, one {# skull} other {# skulls}}.', { name: game.name(seat), skulls }),
);

export const skullTokens: Rule<Brinelock, SkullTokensOptions, { skulls: number[] }> = defineRule(brinelock, {
  id: 'skull-tokens',
  title: 'Skull tokens',
  text: msg(
    'A kill earns skulls: {adult} for an adult, {breeder} for a breeder, {queen} for the queen, and ' +
      '{larva, plural, =0 {none} other {#}} for a larva.',
  ),
  credit: CREDIT,
  sourceHeading: 'Intruder skull tokens',
  rulings: [
    msg('A kill by a blast goes to whoever placed or threw it, and one by fire or a turret to nobody.'),
    msg('The skulls of the dead still count for the crew.'),
    msg('The printed supply of 24 tokens is no cap.'),
  ],
  options: {
    larva: option.integer('Skulls for a larva', 0, 0, 9),
    adult: option.integer('Skulls for an adult', 1, 1, 9),
    breeder: option.integer('Skulls for a breeder', 2, 1, 9),
    queen: option.integer('Skulls for the queen', 2, 1, 9),
  },
  state: (game) => ({ skulls: game.seats.map(() => 0) }),
  on: {
    killed({ kind, by: seat }, { game, state, options }) {
      if (seat === null || options[kind] === 0) return;
      state.skulls[seat] = skullsOf(game, seat) + options[kind];
      game.emit(earned, { seat, skulls: options[kind] });
    },
  },
  view: ({ state }) => state,
  markers: ({ state }) =>
    state.skulls.flatMap((skulls, seat) =>
      skulls > 0
        ? [
            {
              place: { seat },
              glyph: String(skulls),
              icon: 'skull',
              label: msg('{skulls, plural, one {# skull} other {# skulls}}', { skulls }),
            },
          ]
        : [],
    ),
  scene,
  remix,
  print: { tokens: [{ title: 'Skulls', label: 'Skull', colour: 'foam', icon: 'skullCrack', copies: 24 }] },
  table: { page: 'skulls' },
});
