import { spell } from '../../../../companion/table/words.ts';
import { ALWAYS_PUSH, blowsBack, type BlowbackOptions } from './rule.ts';
import { listed, msg, term } from '../../../../kernel/index.ts';
import { FAINT } from '../../../../print/layout/pen.ts';
import { drawProse } from '../../../../print/layout/prose.ts';
import type { Side } from '../../../../print/layout/sheets.ts';
import { drawFrame, SLAGPIT_LOOK } from '../../../../print/kits/card.ts';
import type { KitPart } from '../../../../print/kits/part.ts';

const CANNONS = ['assault-cannon', 'heavy-assault-cannon'];
const SQUARES = [1, 2, 3, 4, 5];

const named = (kinds: readonly string[]) =>
  listed(
    kinds.map((kind) => term(spell(kind))),
    'commas',
  );

function table(assaultCannon: BlowbackOptions['assaultCannon'], each: number): Side {
  const woundsFor = (squares: number) => [...new Set([(squares - 1) * each + 1, squares * each])].join('–');
  const always = CANNONS.filter((kind) => blowsBack(kind, false, assaultCannon));
  const heading = { size: 3.8, face: 'title', gap: 1.5 } as const;
  const rows = [
    [msg('Wounds'), ...SQUARES.map(woundsFor)],
    [msg('Squares'), ...SQUARES.map(String)],
  ];
  return (pen) => {
    drawFrame(pen, SLAGPIT_LOOK, msg('Blowback table'));
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) =>
        pen.text(cell, column === 0 ? 11 : 13.5 + column * 8, 19 + row * 6.5, {
          size: 3.8,
          face: 'title',
          align: 'centre',
          fit: column === 0 ? 12 : 7.5,
        }),
      ),
    );
    pen.path('M5.5 21h52', { stroke: FAINT });
    const paragraphs = [
      {
        text: msg(
          'Count wounds before armour, and leave bonus wounds out. The victim flies straight away from the source.',
        ),
        size: 3,
      },
      { text: msg('These push'), ...heading },
      { text: named([...ALWAYS_PUSH, ...always]), size: 3 },
      { text: msg('Only with nuclear rounds'), ...heading },
      { text: named(CANNONS.filter((kind) => !always.includes(kind))), size: 3 },
    ];
    drawProse(pen, paragraphs, { x: 5.5, y: 28, width: 52, height: 54 });
  };
}

export default {
  cards: ({ options }) => [
    { front: table(options.assaultCannon as BlowbackOptions['assaultCannon'], Number(options.woundsPerSquare)) },
  ],
} satisfies KitPart;
