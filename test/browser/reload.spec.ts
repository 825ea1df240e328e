import type { Page } from '@playwright/test';
import { botStream, think } from '../../src/bots/play.ts';
import { games } from '../../src/catalog/index.ts';
import { createSetup, Match, writeSave, type GameDefinition } from '../../src/kernel/index.ts';
import { importSave, liveBoard } from './frame.ts';
import { expect, test } from './helpers.ts';

const GAMES_SEARCHED = 4;

/** A save at each kind of decision that bots meet in a few games, with a person in the seat that is asked. */
function savesByPhase(definition: GameDefinition, mode: string): Map<string, string> {
  const saves = new Map<string, string>();
  for (let seed = 0; seed < GAMES_SEARCHED; seed++) {
    const match = Match.start(definition, createSetup(definition, { seed, mode }));
    const rng = botStream(seed);
    for (const seat of match.game.seats) {
      for (const { question } of match.view(seat).orders)
        match.submit({ type: 'order', seat, question, policy: 'ask' });
    }
    for (let [decision] = match.game.decisions; decision; [decision] = match.game.decisions) {
      const { kind, seat, id } = decision;
      if (!saves.has(kind)) {
        const copy = new Match(definition, match.record);
        copy.submit({ type: 'control', seat, player: 'human' });
        if (copy.game.decisions.length === 1) saves.set(kind, writeSave(copy.record));
      }
      match.submit({ type: 'choose', seat, decision: id, choice: think(match.game, decision, rng) });
    }
  }
  return saves;
}

/** All but the dock's More, which comes only once the page has been laid out and measured. */
const wordsOn = (page: Page) =>
  page.getByRole('main').evaluate((main) => {
    const copy = main.cloneNode(true) as Element;
    copy.querySelector('button[class*=_more_]')?.remove();
    return copy.textContent;
  });

for (const [game, mode, atLeast] of [
  ['slagpit', 'free-for-all', ['spawn', 'turn', 'keep', 'cancel-wounds']],
  ['brinelock', 'co-op', ['turn', 'pay', 'keep']],
] as const) {
  test(`a reload changes nothing at any kind of decision in ${game}`, async ({ page }) => {
    const saves = savesByPhase(await games.load(game), mode);
    expect([...saves.keys()]).toEqual(expect.arrayContaining([...atLeast]));

    for (const [phase, save] of saves) {
      await test.step(phase, async () => {
        await importSave(page, save);
        const decision = await liveBoard(page).getAttribute('data-decision');
        const text = await wordsOn(page);
        await page.reload();
        await expect(liveBoard(page)).toHaveAttribute('data-decision', decision!);
        await expect.poll(() => wordsOn(page)).toBe(text);
      });
    }
  });
}
