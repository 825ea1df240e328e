import { d6, done, msg, must, roll, sum, type FrameKind, type Seat, type Work } from '../../../../kernel/index.ts';
import { playGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, held, perkOf, speedOf, strideOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';

interface Gain {
  readonly seat: Seat;
  readonly dice: number;
  /** Points beside the dice. */
  readonly plus: number;
}

/** Rolls dice, and adds them to the turn's movement points. No dice give 1 point, and no more. */
export const gainPoints: FrameKind<Gain> = slagpit
  .frame<Gain>('gain-points')
  .step('roll', (game, { seat, dice }) => {
    if (dice > 0) return roll(d6, dice, { seat, label: msg('movement') });
    addPoints(game, seat, 1, 0);
    return done;
  })
  .step('add', (game, { seat, plus }, faces) => addPoints(game, seat, sum(faces), plus));

function addPoints(game: Bout, seat: Seat, rolled: number, plus: number): void {
  game.world.turn.points += rolled + plus;
  game.emit(events['points-gained'], { seat, points: game.world.turn.points, plus });
}

export function movementRoll(game: Bout, seat: Seat): Work<void> {
  const fighter = fighterOf(game, seat);
  const plus = strideOf(game, seat);
  return gainPoints({ seat, dice: game.modify('movementDice', speedOf(fighter), { seat }), plus });
}

export const reroll: BoutAction<ChoiceOf<'reroll'>> = slagpit.action({
  type: 'reroll',
  label: msg('Reroll movement'),
  offer(game, seat) {
    const fighter = fighterOf(game, seat);
    return !game.world.turn.acted && perkOf(game, fighter, 'second-wind') > 0 && speedOf(fighter) > 0
      ? [{ type: 'reroll' }]
      : [];
  },
  describe: () => ({ label: msg('Reroll movement'), notes: [msg('The new roll stands, even if it is worse.')] }),
  perform(game, seat) {
    game.world.turn.points = 0;
    game.push(movementRoll(game, seat));
  },
});

export const stim: BoutAction<ChoiceOf<'stim'>> = slagpit.action({
  type: 'stim',
  label: msg('Stim'),
  traits: { moves: true, gear: ['stim'] },
  offer: (game, seat) => (held(game, seat, 'stim') ? [{ type: 'stim' }] : []),
  describe: (game, seat) => ({ label: msg('Take the stim'), card: held(game, seat, 'stim') }),
  perform: (game, seat) =>
    game.push(gainPoints({ seat, dice: playGear(game, seat, must(held(game, seat, 'stim'))), plus: 0 })),
});
