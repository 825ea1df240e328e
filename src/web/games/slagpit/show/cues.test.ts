import { expect, test } from 'vitest';
import { botStream, think } from '../../../../bots/play.ts';
import { MODES } from '../../../../games/slagpit/arena/index.ts';
import { slagpitGame } from '../../../../games/slagpit/index.ts';
import { createSetup, Match, Refusal } from '../../../../kernel/index.ts';
import type { BoutView } from '../types.ts';
import { afterCue, cuesOf } from './cues.ts';

const onShow = ({ fighters, barrels, scores, round, pouring, turn }: BoutView) => ({
  ...{ barrels, scores, round, pouring, seat: turn.seat },
  fighters: fighters.map(({ square, health }) => square !== null && { square, health }),
});

test.each(MODES)('in %s, a show ends on the very world that the game has reached', (mode) => {
  const match = Match.start(slagpitGame, createSetup(slagpitGame, { seed: 4, mode }));
  const rng = botStream(4);
  for (let left = 150; left > 0 && !match.game.outcome; left--) {
    const before = match.view('public').world;
    const decision = match.game.decisions[0]!;
    const choice = think(match.game, decision, rng);
    const entry = match.submit({ type: 'choose', seat: decision.seat, decision: decision.id, choice });
    if (entry instanceof Refusal) throw new Error(entry.reason);
    expect(onShow(cuesOf(entry.events).reduce(afterCue, before))).toEqual(onShow(match.view('public').world));
  }
});
