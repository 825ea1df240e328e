import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInRules, hasRules } from '../../../test/built-in-rules.ts';
import { overrule, scratch } from '../../../test/cli.ts';
import { readPdf, type Lettering, type PdfPage } from '../../../test/pdf.ts';
import { writeRuleSet } from '../../kernel/index.ts';
import { KITS } from '../../print/request.ts';

async function print(args: string, ...more: string[]) {
  const file = join(scratch(), 'kit.pdf');
  const { code, stderr, json } = await overrule(['print', ...args.split(' '), ...more, '-o', file, '--json']);
  expect(code, stderr).toBe(0);
  const bytes = readFileSync(file);
  const pages = await readPdf(bytes);
  return { bytes, pages, result: json(), text: pages.map(({ text }) => text).join(' ') };
}

const count = (pages: PdfPage[], text: string) =>
  pages.flatMap(({ items }) => items).filter((item) => item.text === text).length;
const fronts = (pages: PdfPage[]) => pages.filter((_, index) => index % 2 === 0);

/** The lines on each of the nine places for a card of 63 × 88 mm, on a sheet where they are centred. */
function cardsOn({ width, height, items }: PdfPage): string[][] {
  const placeOf = ({ x, y }: Lettering) =>
    [(x - width / 2) / 63 + 1.5, (y - height / 2) / 88 + 1.5].map(Math.floor).join();
  return Array.from({ length: 9 }, (_, place) => {
    const own = items.filter((item) => placeOf(item) === `${place % 3},${Math.floor(place / 3)}`);
    const lines: Lettering[][] = [];
    for (const item of own.toSorted((a, b) => a.y - b.y)) {
      if (item.y - (lines.at(-1)?.[0]?.y ?? -9) < 1) lines.at(-1)!.push(item);
      else lines.push([item]);
    }
    return lines.map((line) =>
      line
        .sort((a, b) => a.x - b.x)
        .map(({ text }) => text)
        .join(' '),
    );
  });
}

describe.each([
  ['a4', 210, 297],
  ['letter', 215.9, 279.4],
])('on %s', (paper, width, height) => {
  test.each(KITS)('%s is a vector PDF of that size, with a ruler on every page', async (kit) => {
    const { bytes, pages, result } = await print(`${kit} --paper ${paper}`);
    expect(result).toMatchObject({ kit, paper, pages: pages.length, warnings: [] });
    expect(bytes.includes('/Subtype /Image')).toBe(false);
    for (const page of pages) {
      expect([page.width, page.height]).toEqual([expect.closeTo(width), expect.closeTo(height)]);
      expect(page.text).toContain('50 mm, if printed at 100%');
      expect(page.items.filter(({ x, y }) => Math.min(x, y, width - x, height - y) < 4)).toEqual([]);
    }
  });

  test('every card of the hack deck, read off the page, is solved by the solutions card', async () => {
    const { pages } = await print(`hack-deck --paper ${paper} --seed ${paper}`);
    const cards = fronts(pages)
      .flatMap(cardsOn)
      .filter((lines) => lines.length > 0);
    const words = cards.pop()!;
    // Turned on its long edge, the sheet shows the back of its seventh card in the ninth place.
    const places = cardsOn(pages.at(-1)!)[8]!;
    const table = (lines: string[]) =>
      new Map(lines.slice(1, 13).map((line) => [line.split(' ')[0], line.split(' ').slice(1)]));
    const unused = new Set(
      [...table(places)].flatMap(([symbol, solutions]) => solutions.map((each) => `${symbol} ${each}`)),
    );
    expect([cards.length, unused.size]).toEqual([60, 60]);

    for (const [title, , ...rows] of cards) {
      const [, word] = /^Find (\w+)/.exec(title!)!;
      const box = rows
        .slice(0, 12)
        .map((row, index) => row.replaceAll(' ', '').slice(String(index + 1).length))
        .join('');
      expect([box.length, box.split(word!).length]).toEqual([192, 2]);
      const at = box.indexOf(word!);
      expect(unused.delete(`${table(words).get(word)} ${Math.floor(at / 16) + 1},${(at % 16) + 1}`), title).toBe(true);
    }
  });
});

test('a code always gives the same file, and no code gives a fresh deck', async () => {
  const fresh = await print('hack-deck');
  expect((await print(`hack-deck --seed ${fresh.result.code.toLowerCase()}`)).bytes.equals(fresh.bytes)).toBe(true);
  expect((await print('hack-deck --seed other')).text).not.toBe(fresh.text);
});

test("a hack card's back has its number, its deck and how it begins, and its face has none of them", async () => {
  const { pages } = await print('hack-deck --seed K7');
  const [face, back] = [cardsOn(pages[0]!)[0]!, cardsOn(pages[1]!)[2]!];
  const corner = face[2]!.replaceAll(' ', '').slice(1, 5);
  expect(back).toEqual(['Deep-hack · Card 1', 'Deck K7', `Begins ${corner}`]);
  expect(face.join()).not.toMatch(/Card|Deck/);
});

test.each([
  ['map --map tap-hole --square', '25,4', 'squares of 25.4 mm'],
  ['survival-kit --rules none --back-offset', '1,5', 'backs moved 1 mm right and 5 mm down'],
  ['survival-kit --rules none --back-offset', '1,5; -0,5 mm', 'backs moved 1.5 mm right and 0.5 mm up'],
])('%s %s says how it was understood', async (args, value, echo) => {
  const { stdout } = await overrule(['print', ...args.split(' '), value, '-o', join(scratch(), 'kit.pdf')]);
  expect(stdout).toContain(echo);
});

test.each(['survival-kit', 'arena-kit --square 15'])('the longest name is whole and legible in %s', async (kit) => {
  const { pages } = await print(`${kit} --rules none --names ${'W'.repeat(24)}`);
  const lines = pages[0]!.items.filter(({ text }) => /^W+$/.test(text));
  expect(lines.map(({ text }) => text).join('')).toMatch(/^(W{24})+$/);
  expect(Math.min(...lines.map(({ size }) => size))).toBeGreaterThan(2.1);
});

test.runIf(hasRules('smartgun'))('the back offset moves the backs and leaves the fronts', async () => {
  const [plain, moved] = await Promise.all(
    ['0,0', '1.5,-1'].map((offset) => print(`survival-kit --rules smartgun --back-offset ${offset}`)),
  );
  const shift = (page: number) =>
    ['x', 'y'].map((axis) => moved!.pages[page]!.items.at(-1)![axis] - plain!.pages[page]!.items.at(-1)![axis]);
  expect([shift(0), shift(1)]).toEqual([
    [0, 0],
    [expect.closeTo(1.5), expect.closeTo(-1)],
  ]);
});

describe('the survival kit', () => {
  test('holds every token and card', async () => {
    const { pages, text } = await print('survival-kit');
    // One sheet of tokens, eight of cards and one for the aid, each with two sides.
    expect(pages.length).toBeLessThanOrEqual(20);
    const counts = [
      ['Seat', 20],
      ['Off', 6, 'booby-traps'],
      ['Hazard', 5, 'double-slimed'],
      ['Dropped', 16, 'careful-drop'],
      ['Hack', 10, 'deep-hack'],
      ['Gun part', 2, 'smartgun'],
      ['Skull', 24, 'skull-tokens'],
      ['Objective', 2, 'objective-hack-all', 'objective-hunter'],
    ];
    for (const [label, copies, ...rules] of counts) {
      if (hasRules(...rules)) expect(count(fronts(pages), label), label).toBe(copies);
    }
    const pieces = [
      ['Our house rules'],
      ['Silver set', 'booby-traps'],
      ['Smartgun', 'smartgun'],
      ['Card 60', 'deep-hack'],
      ['Solutions: words', 'deep-hack'],
    ];
    for (const [piece, ...rules] of pieces) if (hasRules(...rules)) expect(text).toContain(piece);
  });

  test.runIf(hasRules('booby-traps'))(
    "shows only a trap's set on its back, behind a front of the same set",
    async () => {
      const [front, back] = (await print('survival-kit --rules booby-traps')).pages;
      const sets = (page: PdfPage, mirror: boolean) =>
        page.items
          .filter(({ text }) => /^(Grey|Silver|Black)$/.test(text))
          .map(({ text, x, y }) => [text, Math.floor(((mirror ? 210 - x : x) - 16) / 22), Math.round(y)]);
      expect(sets(front!, false)).toHaveLength(9);
      expect(sets(back!, true)).toEqual(sets(front!, false));
      expect(back!.text).not.toMatch(/Off|All|Green|Red|Yellow/);
    },
  );

  test('keeps a name with a space in it whole', async () => {
    expect((await print('survival-kit --rules none --names', 'Jo Ann, Al')).text).toContain('Jo Ann');
  });

  test('prints names in other alphabets, and reports a script that the fonts lack', async () => {
    const { text, result } = await print('survival-kit --rules none --names Łukasz,Søren,Nguyễn,Наташа,Әсел,李明');
    for (const name of ['Łukasz', 'Søren', 'Nguyễn', 'Наташа', 'Әсел', '??']) expect(text).toContain(name);
    expect(result.warnings).toEqual([expect.stringContaining('The fonts lack "李明"')]);
  });
});

test.runIf(hasRules('lasers'))(
  'a kit declares a version of PDF that has transparency, which its art uses',
  async () => {
    const file = (await print('arena-kit --rules lasers')).bytes.toString('latin1');
    expect(file).toMatch(/\/ca 0\.\d/);
    expect(file).toMatch(/^%PDF-1\.[4-7]/);
  },
);

test.runIf(hasRules('field-weapons', 'blowback'))(
  'the arena kit has the pieces of the chosen rules, with the chosen figures',
  async () => {
    const { text } = await print(
      'arena-kit --rules field-weapons,blowback --set field-weapons.mortarDice=9 --square 50',
    );
    for (const piece of ['9D · 4 arcs', 'Blowback table', 'Team markers', 'Blank counters'])
      expect(text).toContain(piece);
    expect(text).not.toMatch(/Belts|Sentry/);
  },
);

describe('a player aid', () => {
  test.runIf(hasRules('item-limit'))('holds just the chosen rules, and marks a changed option', async () => {
    const { text } = await print('player-aid --rules item-limit --set item-limit.limit=6');
    expect(text).toMatch(/Item limit.*6, in place of 8/);
    expect(text).not.toMatch(/Smartgun|Slagpit/);
  });

  test.runIf(hasRules('larva-retreat', 'loot-corpse', 'deep-hack'))(
    'names the die’s faces and the rooms as a real table does',
    async () => {
      const rules = 'larva-retreat,loot-corpse,deep-hack';
      const { text } = await print(`player-aid --rules ${rules} --set larva-retreat.faces=graze`);
      expect(text).toMatch(/creature symbol, in place of 1 hit, 2\s+hits/);
      expect(text).toContain('Hibernatorium');
      expect(text).not.toMatch(/graze|bunkroom|\bbot\b/i);
    },
  );

  test('has all of a box’s rules on its first page, under that box’s name and in its terms', async () => {
    const { pages, text } = await print('player-aid');
    const firsts = pages.filter((page) => page.text.includes('Our house rules'));
    expect(firsts.map((page) => /Our house rules: (\w+)\s*Unofficial.*Credits/s.exec(page.text)?.[1])).toEqual([
      'Nemesis',
      'Frag',
    ]);
    expect(text).not.toMatch(/Slagpit|Brinelock|blink|\bheat\b|•/i);
  });

  test.runIf(hasRules('cliffs'))(
    'takes the group’s own name for its game, and our own terms only for ours',
    async () => {
      expect((await print('player-aid --rules cliffs --title Gladiators')).text).toMatch(
        /rules: Gladiators.*costs\s+no\s+points/s,
      );
      expect((await print('player-aid --rules cliffs --title Slagpit')).text).toMatch(/rules: Slagpit.*self-frag/s);
    },
  );

  test.runIf(hasRules('smartgun'))("takes either game's rule-set file", async () => {
    const file = join(scratch(), 'ours.json');
    writeFileSync(file, writeRuleSet({ game: 'brinelock', mode: 'solo', rules: { smartgun: {} } }));
    expect((await print(`player-aid --rules ${file}`)).text).toContain('Smartgun');
  });

  test.runIf(hasRules('cliffs'))('has the rules and the numbers that a rule set carries', async () => {
    const { text } = await print('player-aid --rules test/fixtures/rule-set/v2.json');
    expect(text).toMatch(/Changed numbers\s+Heat in each turn: 3\..*Last bell.*at\s+least\s+4/s);
  });

  test.runIf(hasRules('enhanced-domination'))('leaves out what does not fit a mode', async () => {
    const { text } = await print('player-aid --mode domination');
    expect([text.includes('Enhanced domination'), text.includes('Flag scoring')]).toEqual([true, false]);
  });
});

test('a map is tiled in whole squares of the chosen size', async () => {
  const { pages } = await print('map --map twin-furnaces --square 30');
  const columns = (page: PdfPage) => page.items.filter(({ text, y }) => /^[A-Z]$/.test(text) && y < 22);
  expect(pages[0]!.text).toContain('330 × 450 mm');
  expect(
    pages.slice(1).map((page) =>
      columns(page)
        .map(({ text }) => text)
        .join(''),
    ),
  ).toEqual(['ABCDEF', 'GHIJK', 'ABCDEF', 'GHIJK']);
  expect(columns(pages[1]!)[1]!.x - columns(pages[1]!)[0]!.x).toBeCloseTo(30, 0);
});

test.each([
  ['hack-dek', 'Did you mean "hack-deck"?'],
  ['map --paper a3', 'Unknown paper'],
  ['map --square 8', 'from 15 to 50 mm'],
  ['map --square big', '--square takes millimetres'],
  ['hack-deck --back-offset 9,0', '5 mm at most'],
  ['hack-deck --seed a-very-long-code-indeed', '1 to 19 characters'],
  ['arena-kit --names a,b,c,d,e,f,g,h,i', 'room for 8 names'],
  ['arena-kit --mode solo', 'Unknown mode'],
  ['player-aid --rules none', 'would be empty'],
  [`player-aid --rules ${builtInRules()[0]}x`, `Did you mean "${builtInRules()[0]}"?`],
])('print %s is bad input, and writes nothing', async (args, message) => {
  const file = join(scratch(), 'kit.pdf');
  expect(await overrule(['print', ...args.split(' '), '-o', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(file)).toBe(false);
});

test('a data rule’s cards say what this game’s options make them, and their backs give none away', async () => {
  const { pages, text } = await print(
    'survival-kit --rules flamethrower,twin-harpoon,thin-air --set flamethrower.damage=4',
  );
  const backs = pages.filter((_, index) => index % 2 === 1);
  expect([count(fronts(pages), 'Red item'), count(backs, 'Flamethrower'), count(backs, 'Red item')]).toEqual([4, 0, 4]);
  expect(text).toContain('their room by 4');
  // Each of five crew starts with 10 air, which takes fives as well as ones.
  expect(count(backs, 'air')).toBe(24 + 16);
});
