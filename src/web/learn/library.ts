import { InputError, must, type GameDefinition, type RuleInfo } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { trialRoute } from '../workshop/trial/route.ts';
import type { Course, Lesson, Scene } from './script.ts';

const COURSES = new Map<string, () => Promise<Course>>([
  ['slagpit', async () => anyCourse((await import('./slagpit/course.ts')).course)],
  ['brinelock', async () => anyCourse((await import('./brinelock/course.ts')).course)],
]);

/** Forgets a game's own types, for the page that teaches any game. */
function anyCourse(course: object): Course {
  return course as Course;
}

/** The route of a game's guided first game, if it has one. */
export function lessonRoute(game: string): string | undefined {
  return COURSES.has(game) ? `/learn/${game}` : undefined;
}

/** The route of a rule's scene, if it has one. That of a data rule is found for it. */
export function sceneRoute({ game, id, scene, data }: RuleInfo): string | undefined {
  if (data) return trialRoute(game, data);
  return scene && COURSES.has(game) ? `/learn/${game}/${id}` : undefined;
}

async function loadCourse(game: string): Promise<Course> {
  const load = COURSES.get(game);
  if (!load) throw new InputError(t('There is no lesson for that game.'));
  return load();
}

export async function loadLesson(game: string): Promise<Lesson> {
  return (await loadCourse(game)).lesson;
}

/** Without its rule, a scene still has the rules that that one needs. */
export async function loadScene({ id: game, rules }: GameDefinition, id: string): Promise<Scene> {
  const course = await loadCourse(game);
  const { scene, needs } = must(rules.find((rule) => rule.id === id));
  if (!scene) throw new InputError(t('There is no scene for that rule.'));
  const stage: Scene['stage'] = (on) => {
    const inPlay = rules.filter((rule) => needs.includes(rule.id) || (on && rule.id === id));
    return course.stage(on ? scene : { ...scene, ...scene.without }, inPlay).arrange((_world, { state }) => {
      for (const [rule, fields] of Object.entries(scene.state ?? {})) {
        Object.assign(state.rules[rule] ?? {}, structuredClone(fields));
      }
    });
  };
  const staged = stage(true);
  return { ...scene, stage, moves: scene.moves.flatMap((move) => course.spellOut(move, staged)) };
}
