import { spell } from '../../../../companion/table/words.ts';
import { AutomaticArt } from './art.tsx';
import { AUTOMATIC_KINDS } from '../../arena/index.ts';
import { automaticFigures, type AutomaticWeaponsOptions } from './rule.ts';
import { msg, term } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import type { ChosenRule } from '../../../../print/request.ts';
import { FLOOR_GROUND, weaponBody, weaponCard, type Weapon } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

function gunsOf({ info, options }: ChosenRule): Weapon[] {
  return AUTOMATIC_KINDS.map((kind) => {
    const { accuracy, dice, range } = automaticFigures(options as AutomaticWeaponsOptions)[kind];
    return {
      name: term(spell(kind)),
      body: <AutomaticArt kind={kind} />,
      arcs: 1,
      brief: msg('{dice}D · acc {accuracy} · range {range}', { dice, accuracy, range }),
      lines: [msg('{dice}D · accuracy {accuracy} · range {range}', { dice, accuracy, range }), info.text],
    };
  });
}

export default {
  groups(rule, { square }) {
    const pieces = gunsOf(rule).flatMap((gun) => copies(2, { front: weaponBody(gun, square) }));
    return [{ title: msg('Automatic weapons'), width: square, height: square, ground: FLOOR_GROUND, pieces }];
  },
  cards: (rule) => gunsOf(rule).map((gun) => weaponCard(gun, msg('Automatic'))),
} satisfies KitPart;
