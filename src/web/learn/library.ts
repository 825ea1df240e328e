import { InputError } from '../../kernel/index.ts';
import type { Lesson, Scene } from './script.ts';

const lessons = import.meta.glob<Lesson>('./*/lesson.ts', { import: 'lesson' });
const scenes = import.meta.glob<Scene>('../../games/*/rules/*/scene.ts', { import: 'scene' });

const lessonFile = (game: string) => `./${game}/lesson.ts`;
const sceneFile = (game: string, rule: string) => `../../games/${game}/rules/${rule}/scene.ts`;

/** The route of a game's guided first game, if it has one. */
export function lessonRoute(game: string): string | undefined {
  return lessonFile(game) in lessons ? `/learn/${game}` : undefined;
}

/** The route of a rule's scene, if it has one: a plug-in's rule has none. */
export function sceneRoute(game: string, rule: string): string | undefined {
  return sceneFile(game, rule) in scenes ? `/learn/${game}/${rule}` : undefined;
}

export async function loadLesson(game: string): Promise<Lesson> {
  const load = lessons[lessonFile(game)];
  if (!load) throw new InputError('There is no lesson for that game.');
  return load();
}

export async function loadScene(game: string, rule: string): Promise<Scene> {
  const load = scenes[sceneFile(game, rule)];
  if (!load) throw new InputError('There is no scene for that rule.');
  return load();
}
