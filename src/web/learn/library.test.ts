import { describe, expect, test } from 'vitest';
import { games } from '../../catalog/index.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Lesson, Scene } from './script.ts';
import { Tutor, type Deed } from './tutor.ts';

const lessons = Object.entries(import.meta.glob<Lesson>('./*/lesson.ts', { import: 'lesson', eager: true }));
const scenes = Object.entries(
  import.meta.glob<Scene>('../../games/*/rules/*/scene.ts', { import: 'scene', eager: true }),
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

describe.each(scenes)('%s', (file, scene) => {
  const id = file.split('/').at(-2)!;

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
    expect(scene.moves.filter((move) => !made.includes(move))).toEqual([]);
  });
});

describe.each(lessons)('%s', (file, lesson) => {
  test('comes with a scene for every rule of its game', async () => {
    const game = file.split('/')[1]!;
    const { rules } = await games.load(game);
    const files = scenes.map(([name]) => name).filter((name) => name.includes(`/${game}/`));
    expect(files.sort()).toEqual(rules.map(({ id }) => `../../games/${game}/rules/${id}/scene.ts`).sort());
  });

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
