import { locate, scene, type ScenePlace, type SceneSpec } from '../../../games/brinelock/scene.ts';
import type { Brinelock } from '../../../games/brinelock/types.ts';
import type { Course } from '../script.ts';
import { lesson } from './lesson.ts';

const HAND = ['rest', 'buzzer', 'salvage', 'ping', 'plotted-route'];
/** What rounds a move off, wherever the game asks for it: a cost of up to three cards, or the discard after a pass. */
const PAYMENT = [{ type: 'pay' }, { type: 'pay' }, { type: 'pay' }];
const NO_DISCARD = [{ type: 'keep-hand' }];

export const course: Course<Brinelock> = {
  lesson,
  stage(moment: SceneSpec, rules) {
    const crew = (moment.crew ?? [{}]).map((member) => ({ hand: HAND, ...member }));
    return scene({ ...moment, crew, rules });
  },
  spellOut: (move, { world }) => [
    'room' in move ? { ...move, room: locate(world, move.room as ScenePlace) } : move,
    ...(move.type === 'pass' ? NO_DISCARD : PAYMENT),
  ],
};
