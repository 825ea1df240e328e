import { d6, done, roll, sum, type FrameKind, type Seat, type Work } from '../../../../kernel/index.ts';
import { playGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, perkOf, speedOf } from '../fighters.ts';
import { slagpit, type Bout, type PitAction } from '../kit.ts';
import { held } from './gear.ts';

/** Rolls dice, and adds them to the turn's movement points. No dice give 1 point. */
export const gainPoints: FrameKind<{ seat: Seat; dice: number }> = slagpit
  .frame<{ seat: Seat; dice: number }>('gain-points')
  .step('roll', (game, { seat, dice }) => {
    if (dice > 0) return roll(d6, dice, { seat, label: 'movement' });
    addPoints(game, seat, 1);
    return done;
  })
  .step('add', (game, { seat }, faces) => addPoints(game, seat, sum(faces)));

function addPoints(game: Bout, seat: Seat, points: number): void {
  game.world.turn.points += points;
  game.emit(events['points-gained'], { seat, points: game.world.turn.points });
}

export function movementRoll(game: Bout, seat: Seat): Work<void> {
  return gainPoints({ seat, dice: game.modify('movementDice', speedOf(fighterOf(game, seat)), { seat }) });
}

export const reroll: PitAction<ChoiceOf<'reroll'>> = slagpit.action({
  type: 'reroll',
  label: 'Reroll movement',
  offer(game, seat) {
    const fighter = fighterOf(game, seat);
    return !game.world.turn.acted && perkOf(game, fighter, 'second-wind') > 0 && speedOf(fighter) > 0
      ? [{ type: 'reroll' }]
      : [];
  },
  describe: () => ({ label: 'Reroll movement', notes: ['The new roll stands, even if it is worse.'] }),
  perform(game, seat) {
    game.world.turn.points = 0;
    game.push(movementRoll(game, seat));
  },
});

export const stim: PitAction<ChoiceOf<'stim'>> = slagpit.action({
  type: 'stim',
  label: 'Stim',
  traits: { moves: true, gear: ['stim'] },
  offer: (game, seat) => (held(game, seat, 'stim') ? [{ type: 'stim' }] : []),
  describe: (game, seat) => ({ label: 'Take the stim', card: held(game, seat, 'stim') }),
  perform: (game, seat) => game.push(gainPoints({ seat, dice: playGear(game, seat, 'stim') })),
});
