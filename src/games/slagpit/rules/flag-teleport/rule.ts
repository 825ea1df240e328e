import { defineRule, msg, type Rule, type Seat } from '../../../../kernel/vocabulary.ts';
import { releaseFlags, slagpit, type Bout, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

const holdsFlag = (game: Bout, seat: Seat) => game.world.flags.some(({ carrier }) => carrier === seat);

export const flagTeleport: Rule<Slagpit> = defineRule(slagpit, {
  id: 'flag-teleport',
  title: 'No blinking with the flag',
  text: msg(
    'If you play a teleport card (a blink), any flag that you carry stays on the square that you leave. The map’s teleporters still take it along.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Teleporting with the Flag',
  modes: ['capture-the-flag'],
  modify: {
    preview(preview, { seat, choice }, { game }) {
      if (choice.type !== 'blink' || !holdsFlag(game, seat)) return preview;
      return { ...preview, notes: [...(preview.notes ?? []), msg('You leave the flag behind.')] };
    },
  },
  on: {
    leaving({ seat, how }, { game }) {
      if (how === 'blink') releaseFlags(game, seat, 'dropped');
    },
  },
  hints: ({ game }, seat) => (holdsFlag(game, seat) ? [{ type: 'choice', choice: 'blink', worth: -1 }] : []),
  scene,
  remix,
  table: {
    page: 'score',
    title: 'No teleporting with the flag',
    text: 'If you play a teleport card, any flag that you carry stays on the square that you leave. The map’s teleporters still take it along.',
  },
});
