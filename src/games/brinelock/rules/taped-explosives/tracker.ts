import { ITEMS } from '../../content/items.ts';
import type { ItemCard } from '../../content/schema.ts';
import { tapedExplosives, tapedDamage } from './rule.ts';
import { msg, must, type Seat, type Text } from '../../../../kernel/index.ts';
import { deed, rowDeed, ruling } from '../../../../companion/table/deed.ts';
import { field } from '../../../../companion/table/field.ts';
import { Ledger } from '../../../../companion/table/ledger.ts';
import { optionsOf, tracker } from '../../../../companion/table/tracker.ts';
import type { Table } from '../../../../companion/table/types.ts';
import { details, labelsOf } from '../../../../companion/table/words.ts';

const blastOf = ({ effect }: ItemCard): number => (effect?.kind === 'blast' ? effect.damage : 0);

/** What one card deals, until it is corrected. */
const DAMAGE = { grenades: blastOf(must(ITEMS.grenade)), molotovs: blastOf(must(ITEMS.molotov)) };

interface Bundle {
  holder: Seat;
  kind: keyof typeof DAMAGE;
  each: number;
}

const holder = field.player('Whose?');
const kind = field.pick('Two of what?', labelsOf(['grenades', 'molotovs']));

const effectOf = (table: Table, { kind, each }: Bundle): Text =>
  msg('{damage} damage or wounds{kind, select, molotovs {, and a fire} other {}}', {
    damage: tapedDamage(each, optionsOf(table, tapedExplosives)),
    kind,
  });

const bundles = new Ledger<Bundle>('bundles', {
  title: 'Taped explosives',
  rows: { add: 'Tape', most: 20 },
  columns: { holder, kind, each: field.integer('Damage of one card', DAMAGE.grenades, 0, 9) },
  name: ({ kind, mark }) => msg('Taped {kind, select, molotovs {molotovs} other {grenades}} {mark}', { kind, mark }),
  describe: (bundle, table) => details(table.name(bundle.holder), effectOf(table, bundle)),
});

const tape = deed('tape', {
  label: 'Tape two together',
  fields: { holder, kind },
  log: ({ table, holder, kind }) =>
    msg('{name} spends the tape and two {kind, select, molotovs {molotovs} other {grenades}} on a bundle.', {
      name: table.name(holder),
      kind,
    }),
  perform: ({ holder, kind }) => [bundles.add({ holder, kind, each: DAMAGE[kind] })],
});

const hurl = rowDeed(bundles, 'throw-bundle', {
  label: 'Throw',
  judge: ({ table, row }) =>
    ruling(
      msg('{name} throws the {kind, select, molotovs {molotovs} other {grenades}}: {effect}.', {
        name: table.name(row.holder),
        kind: row.kind,
        effect: effectOf(table, row),
      }),
      bundles.remove(row.id),
    ),
});

export default tracker(tapedExplosives, {
  ledgers: [bundles],
  deeds: [tape, hurl],
  modify: {
    burdens: (burdens, { seat }, { game }) => [
      ...burdens,
      ...bundles
        .rows(game)
        .flatMap(({ holder }) =>
          holder === seat ? [{ what: msg('a bundle'), weight: optionsOf(game, tapedExplosives).bulk }] : [],
        ),
    ],
  },
});
