import { CELL, PALETTE } from '../../../../art/slagpit/index.ts';
import { Gun } from '../../../../art/slagpit/gun.tsx';
import { msg } from '../../../../kernel/index.ts';
import { Bullseye, mountIcon } from './art.tsx';
import { MOUNT_KINDS } from '../../arena/index.ts';
import { mountFigures, type FieldWeaponsOptions } from './figures.ts';
import { copies, type Piece } from '../../../../print/layout/sheets.ts';
import type { ChosenRule } from '../../../../print/request.ts';
import { FLOOR_GROUND, weaponBody, weaponCard, type Weapon } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

const bodyOf = (icon: string, arcs: number) => (
  <Gun icon={icon} arcs={arcs} direction="north" colour={PALETTE.molten} />
);

const BLANK = { name: '', brief: '', body: bodyOf('M0 0', 1) };

function mountsOf({ options }: ChosenRule): Weapon[] {
  return MOUNT_KINDS.map((kind) => {
    const { name, settings, arcs, text } = mountFigures(options as FieldWeaponsOptions)[kind];
    const brief = msg('{dice}D · {arcs, plural, one {# arc} other {# arcs}}', {
      dice: settings.map(({ dice }) => dice).join('/'),
      arcs,
    });
    const lines = [
      brief,
      text,
      msg(
        'Fire it from its firing square, with your own accuracy. Use no other weapon in that turn, and do not move afterwards.',
      ),
    ];
    return { name, arcs, brief, lines, body: bodyOf(mountIcon(kind), arcs) };
  });
}

export default {
  groups(rule, { square }) {
    const pieces = [...mountsOf(rule), ...copies(2, BLANK)].map((mount): Piece => ({
      front(pen) {
        weaponBody(mount, square)(pen);
        pen.art(<Bullseye />, 0, square, square / CELL);
      },
    }));
    return [
      {
        title: msg('Field weapons: the body, and behind it the firing square'),
        width: square,
        height: 2 * square,
        ground: FLOOR_GROUND,
        pieces,
      },
    ];
  },
  cards: (rule) => mountsOf(rule).map((mount) => weaponCard(mount, msg('Field weapon'))),
} satisfies KitPart;
