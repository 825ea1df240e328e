import { describe, expect, test } from 'vitest';
import { games } from '../../catalog/index.ts';
import { loadLesson, loadScene } from './library.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Scene } from './script.ts';
import { Tutor, type Deed } from './tutor.ts';

const definitions = await Promise.all(games.ids.map((id) => games.load(id)));
const lessons = await Promise.all(games.ids.map(async (id) => [id, await loadLesson(id)] as const));
const scenes = await Promise.all(
  definitions.flatMap((game) =>
    game.rules.map(async (rule) => [rule.id, await loadScene(game, rule.id), rule] as const),
  ),
);

/** What a learner sees of "Show me": the offers at the start, then what happens and what is on offer after it. */
function shown(scene: Scene, on: boolean) {
  const rehearsal = new Rehearsal(scene.stage(on));
  const offers = () =>
    rehearsal.getMoment().view.decisions.flatMap((decision) => decision.offers.map(({ choice }) => choice));
  const before = offers();
  const made = scene.moves.filter((move) => rehearsal.attempt(move));
  return { stage: rehearsal.stage, made, seen: { before, log: rehearsal.stage.log(), after: offers() } };
}

describe.each(scenes)('%s', (id, scene, rule) => {
  test('has its rule on or off, as asked', () => {
    expect(scene.stage(true).view('public').rules).toHaveProperty([id]);
    expect(scene.stage(false).view('public').rules).not.toHaveProperty([id]);
  });

  test.each([true, false])('opens on the first seat, with the rule on: %s', (on) => {
    expect(scene.stage(on).decision.seat).toBe(0);
  });

  test('goes differently without its rule', () => {
    expect(shown(scene, true).seen).not.toEqual(shown(scene, false).seen);
  });

  test('has no move that is never legal', () => {
    const made = [...shown(scene, true).made, ...shown(scene, false).made];
    const written = scene.moves.filter(({ type }) => rule.scene!.moves.some((move) => move.type === type));
    expect(written.filter((move) => !made.includes(move))).toEqual([]);
  });
});

describe.each(lessons)('%s', (_game, lesson) => {
  test('can be followed to its last step, using every die that it dictates', () => {
    const tutor = new Tutor(lesson);
    for (const step of lesson.steps) {
      expect(tutor.step).toBe(step);
      while (tutor.waiting) tutor.reply();
      const dictated = lesson.steps[tutor.index + 1]?.rolls ?? [];
      if (step.choose) {
        expect(tutor.decision?.offers.length, step.title).toBeGreaterThan(0);
        while (tutor.step === step) tutor.take({ choice: tutor.decision!.offers[0]!.choice });
      } else {
        expect(tutor.decision).toBeUndefined();
        tutor.take(null);
      }
      expect(tutor.rehearsal.stage.unrolled, step.title).toEqual(dictated);
    }
    expect(tutor.step).toBeUndefined();
  });

  /** Takes the last choice on offer, through the steps and for some way after them. */
  function* moments(): Generator<Tutor> {
    const tutor = new Tutor(lesson);
    while (tutor.deeds.length < lesson.steps.length + 8 && !tutor.rehearsal.getMoment().view.outcome) {
      yield tutor;
      tutor.take(tutor.decision ? { choice: tutor.decision.offers.at(-1)!.choice } : null);
      while (tutor.waiting) tutor.reply();
    }
  }

  test('is taken up again from its deeds, at any point', () => {
    for (const tutor of moments()) {
      const resumed = new Tutor(lesson, JSON.parse(JSON.stringify(tutor.deeds)) as Deed[]);
      expect([resumed.index, resumed.rehearsal.getMoment()]).toEqual([tutor.index, tutor.rehearsal.getMoment()]);
    }
  });

  test('is taken up before a deed that it does not allow', () => {
    const deeds = [...moments()][0]!.deeds.slice(0, 2);
    expect(new Tutor(lesson, [...deeds, { choice: { type: 'juggle' } }, null]).deeds).toEqual(deeds);
  });
});
