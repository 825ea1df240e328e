import { icons, INTRUDER_ICONS, PALETTE } from '../../../../art/brinelock/index.ts';
import { FACES } from '../../base/dice.ts';
import { disarmTable, trapDamage, type BoobyTrapsOptions } from './figures.ts';
import { inWords } from '../../../../kernel/index.ts';
import { FAINT, INK } from '../../../../print/layout/pen.ts';
import type { Pen } from '../../../../print/layout/pen.ts';
import { drawProse } from '../../../../print/layout/prose.ts';
import { cardBack, drawFrame, SEA_LOOK } from '../../../../print/kits/card.ts';
import type { KitPart } from '../../../../print/kits/part.ts';
import { tokenFace, tokenGroup } from '../../../../print/kits/round-pieces.ts';

/** The black set is dark grey, so that black ink shows on it. */
const SETS = [
  { name: 'Grey', colour: '#b0b5b8' },
  { name: 'Silver', colour: '#e6edf2' },
  { name: 'Black', colour: '#686d70' },
];

const STATUSES = [
  { colour: PALETTE.green, glyph: 'Off', text: 'Green: does nothing' },
  { colour: PALETTE.yellow, icon: INTRUDER_ICONS.adult, text: 'Yellow: intruders only' },
  { colour: PALETTE.red, glyph: 'All', text: 'Red: all but its placer' },
];

/** A real table's die shows creatures where ours says Graze. */
const FACE_NAMES = { miss: 'blank', graze: 'creature', hit: '1 hit', double: '2 hits' };

function drawCard(pen: Pen, set: string, options: BoobyTrapsOptions): void {
  drawFrame(pen, SEA_LOOK, 'Booby trap', `${set} set`);
  STATUSES.forEach(({ colour, icon, glyph = '', text }, index) => {
    const y = 17.5 + index * 6.6;
    pen.disc(9, y, 2.9, { fill: colour });
    if (icon) pen.icon(icon, 9, y, 4, INK);
    pen.text(glyph, 9, y + 1, { size: 3, face: 'title', align: 'centre' });
    pen.text(text, 14, y + 1.1, { size: 3.3 });
  });
  const rows = FACES.map((face) => [FACE_NAMES[face], trapDamage(options)[face], disarmTable(options)[face]]);
  [['Die', 'Damage', 'Disarming'], ...rows].forEach((cells, row) =>
    cells.forEach((cell = '', column) =>
      pen.text(inWords(cell), 6 + column * 17.5, 39.5 + row * 4.4, { size: 3.2, face: row === 0 ? 'title' : 'body' }),
    ),
  );
  pen.path('M5.5 40.7h52', { stroke: FAINT });
  const careful = options.carefulFaces.map((face) => FACE_NAMES[face]).join(' or ') || 'no face';
  const paragraphs = [
    `Entering reveals it${options.ownerReveals ? '' : ', unless you placed it'}. A careful entry sets red off only on ${careful}. Each figure there rolls for damage.`,
    'A repair buys one try at disarming. 1 damage destroys it.',
    `Craft: ${options.recipe.join(' or ')}, and ${inWords(options.recipePart)}. Cards to place: ${options.placeCost}.`,
  ].map((text) => ({ text, size: 2.8, gap: 0.6 }));
  drawProse(pen, paragraphs, { x: 5.5, y: 58, width: 52, height: 25 });
}

export default {
  groups: () => [
    tokenGroup(
      'Trap sets: a back shows only its set',
      SETS.flatMap(({ name: label, colour }) =>
        STATUSES.map((status) => ({
          front: tokenFace({ ...status, label }),
          back: tokenFace({ colour, icon: icons.mantrap, label }),
        })),
      ),
    ),
  ],
  cards: ({ options }) =>
    SETS.map(({ name, colour }) => ({
      front: (pen) => drawCard(pen, name, options as unknown as BoobyTrapsOptions),
      back: cardBack(colour, icons.mantrap, `${name} trap`),
    })),
} satisfies KitPart;
