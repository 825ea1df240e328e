import { msg, type Text } from '../../../../kernel/index.ts';
import type { Word } from '../../../../workshop/index.ts';
import { layOut, passageBetween, ROOMS } from '../../base/layout.ts';
import { exitsOf } from '../../base/station.ts';
import { theRoom } from '../../base/words.ts';
import { oneRoom, rooms, tell, word } from './common.ts';

const isWhole = (passages: number): boolean => !layOut(passages).distances[0]?.includes(-1);

function digging(id: string, says: string, isOpen: boolean, about: Text): Word {
  return word({
    id,
    kind: 'effect',
    says,
    about,
    blanks: { from: oneRoom, to: rooms },
    make: (blanks) => (env) => {
      const { game } = env;
      const from = blanks.from(env);
      if (from === undefined) return;
      for (const room of blanks.to(env)) {
        const [before, bit] = [game.world.passages, passageBetween(from, room)];
        const after = isOpen ? before | bit : before & ~bit;
        if (after === before || !isWhole(after)) continue;
        game.world.passages = after;
        tell(game, 'passage-changed', { from, room, isOpen }, () =>
          msg('The way from {from} to {to} is {isOpen, select, true {open} other {sealed}}.', {
            from: theRoom(game, from),
            to: theRoom(game, room),
            isOpen,
          }),
        );
      }
    },
  });
}

export const PASSAGES: readonly Word[] = [
  word({
    id: 'places-walled-off',
    kind: 'places',
    says: 'every room behind a wall of {of}',
    about: msg('Beside, above or below it, with no passage between.'),
    blanks: { of: oneRoom },
    make:
      ({ of }) =>
      (env) => {
        const from = of(env);
        if (from === undefined) return [];
        return ROOMS.filter((room) => passageBetween(from, room) !== 0 && !exitsOf(env.game, from).includes(room));
      },
  }),
  digging('open-passage', 'open a passage from {from} to {to}', true, msg('Only to a room beside, above or below it.')),
  digging('seal-passage', 'seal the passage from {from} to {to}', false, msg('Unless that would cut any room off.')),
];
