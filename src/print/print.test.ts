import { expect, test } from 'vitest';
import { readPdf } from '../../test/pdf.ts';
import { games } from '../catalog/index.ts';
import { ARENAS } from '../games/slagpit/arenas/index.ts';
import { infoOf, Language } from '../kernel/index.ts';
import { printKit } from './index.ts';
import { Booklet } from './layout/booklet.ts';
import { chosenRule } from './request.ts';

const PRINTING = { paper: 'a4', lowInk: false, backOffset: { x: 0, y: 0 } } as const;
const REQUEST = { ...PRINTING, rules: [], square: 25, names: [], code: 'A', arena: ARENAS['tap-hole'] };

test('a kit words its own texts, and those of its rules, in the language asked for', async () => {
  const [info] = (await games.load('brinelock')).rules.filter(({ table }) => table).map(infoOf);
  const language = new Language('pl', { 'Seat markers': 'Znaczniki miejsc', [info!.title]: 'Zasada próbna' });
  const { pdf } = await printKit({ ...REQUEST, kit: 'survival-kit', rules: [chosenRule(info!, {})], language });
  const text = (await readPdf(Buffer.from(pdf))).map((page) => page.text).join(' ');
  expect(text).toContain('Znaczniki miejsc');
  expect(text).toContain('Zasada próbna');
});

test.each(['body', 'title', 'mono'] as const)(
  'the %s face has all of German, French, Spanish and Polish',
  async (face) => {
    const letters = 'äöüßàâæçéèêëîïôœùûÿáíñóúąćęłńśźż';
    const booklet = new Booklet('Letters', PRINTING);
    booklet.addPage();
    booklet.pen.text(`${letters}${letters.toUpperCase()}ẞ¿¡«»„“”‚‘’…–—−×·•ºª€\u00a0\u202f`, 9, 9, { size: 3, face });
    expect((await booklet.finish()).warnings).toEqual([]);
  },
);
