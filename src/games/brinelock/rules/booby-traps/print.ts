import { icons, INTRUDER_ICONS, PALETTE } from '../../../../art/brinelock/index.ts';
import { FACES } from '../../base/dice.ts';
import { disarmTable, trapDamage, type BoobyTrapsOptions } from './figures.ts';
import { listed, msg, valueInWords, type Text } from '../../../../kernel/index.ts';
import { FAINT, INK } from '../../../../print/layout/pen.ts';
import type { Pen } from '../../../../print/layout/pen.ts';
import { drawProse } from '../../../../print/layout/prose.ts';
import { cardBack, drawFrame, SEA_LOOK } from '../../../../print/kits/card.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { tokenFace, tokenGroup } from '../../../../print/kits/round-pieces.ts';

/** The black set is dark grey, so that black ink shows on it. */
const SETS = [
  { name: msg('Grey'), tag: msg('Grey set'), back: msg('Grey trap'), colour: '#b0b5b8' },
  { name: msg('Silver'), tag: msg('Silver set'), back: msg('Silver trap'), colour: '#e6edf2' },
  { name: msg('Black'), tag: msg('Black set'), back: msg('Black trap'), colour: '#686d70' },
];

const STATUSES = [
  { colour: PALETTE.green, glyph: msg('Off'), text: msg('Green: does nothing') },
  { colour: PALETTE.yellow, icon: INTRUDER_ICONS.adult, text: msg('Yellow: intruders only') },
  { colour: PALETTE.red, glyph: msg('All'), text: msg('Red: all but its placer') },
];

/** A real table's die shows creatures where ours says Graze. */
const FACE_NAMES = { miss: msg('blank'), graze: msg('creature'), hit: msg('1 hit'), double: msg('2 hits') };

function drawCard(pen: Pen, tag: Text, options: BoobyTrapsOptions): void {
  drawFrame(pen, SEA_LOOK, msg('Booby trap'), tag);
  STATUSES.forEach(({ colour, icon, glyph = '', text }, index) => {
    const y = 17.5 + index * 6.6;
    pen.disc(9, y, 2.9, { fill: colour });
    if (icon) pen.icon(icon, 9, y, 4, INK);
    pen.text(glyph, 9, y + 1, { size: 3, face: 'title', align: 'centre', fit: 5 });
    pen.text(text, 14, y + 1.1, { size: 3.3, fit: 44 });
  });
  const rows = FACES.map((face) => [
    FACE_NAMES[face],
    ...[trapDamage(options)[face], disarmTable(options)[face]].map((cell = 0) => valueInWords(cell)),
  ]);
  [[msg('Die'), msg('Damage'), msg('Disarming')], ...rows].forEach((cells, row) =>
    cells.forEach((cell, column) =>
      pen.text(cell, 6 + column * 17.5, 39.5 + row * 4.4, { size: 3.2, fit: 16.5, face: row === 0 ? 'title' : 'body' }),
    ),
  );
  pen.path('M5.5 40.7h52', { stroke: FAINT });
  const careful = options.carefulFaces.map((face) => FACE_NAMES[face]);
  const paragraphs = [
    msg(
      'Entering reveals it{ownerReveals, select, true {} other {, unless you placed it}}. {count, plural, =0 {A careful entry never sets red off.} other {A careful entry sets red off only on {faces}.}} Each figure there rolls for damage.',
      { ownerReveals: options.ownerReveals, count: careful.length, faces: listed(careful, 'or') },
    ),
    msg('A repair buys one try at disarming. 1 damage destroys it.'),
    msg('Craft: {items}, and {part}. Cards to place: {cost}.', {
      items: listed(options.recipe.map(valueInWords), 'or'),
      part: valueInWords(options.recipePart),
      cost: options.placeCost,
    }),
  ].map((text) => ({ text, size: 2.8, gap: 0.6 }));
  drawProse(pen, paragraphs, { x: 5.5, y: 58, width: 52, height: 25 });
}

export default {
  groups: () => [
    tokenGroup(
      msg('Trap sets: a back shows only its set'),
      SETS.flatMap(({ name: label, colour }) =>
        STATUSES.map((status) => ({
          front: tokenFace({ ...status, label }),
          back: tokenFace({ colour, icon: icons.mantrap, label }),
        })),
      ),
    ),
  ],
  cards: ({ options }) =>
    SETS.map(({ tag, back, colour }) => ({
      front: (pen) => drawCard(pen, tag, options as unknown as BoobyTrapsOptions),
      back: cardBack(colour, icons.mantrap, back),
    })),
} satisfies KitPart;
