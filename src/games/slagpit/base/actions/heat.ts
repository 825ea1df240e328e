import { d6, msg, roll, sum, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import type { ChoiceOf } from '../choices.ts';
import { woundsToFrag } from '../combat/odds.ts';
import { wound } from '../combat/wounds.ts';
import { events } from '../events.ts';
import { fighterOf, perkOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout, type BoutAction } from '../kit.ts';

const OVERHEATING = { kind: 'overheat', name: 'overheating' };

export const overheating: FrameKind<{ seat: Seat }> = slagpit
  .frame<{ seat: Seat }>('overheat')
  .step('roll', (_game, { seat }) => roll(d6, 1, { seat, label: msg('overheating') }))
  .step('burn', (game, { seat }, faces) => {
    const burnt = sum(faces) <= game.content.numbers.overheatWoundsOn;
    game.emit(events['overheat-rolled'], { seat, burnt });
    return burnt ? wound({ seat, wounds: 1, cause: { source: OVERHEATING, by: seat } }) : undefined;
  });

const runsHot = (game: Bout, seat: Seat) => perkOf(game, fighterOf(game, seat), 'hot-blooded') > 0;

export const overheat: BoutAction<ChoiceOf<'overheat'>> = slagpit.action({
  type: 'overheat',
  label: msg('Overheat'),
  offer: (game, seat) => (game.world.turn.overheated || runsHot(game, seat) ? [] : [{ type: 'overheat' }]),
  whyNot: (game, seat) => (runsHot(game, seat) ? undefined : msg('You have overheated once in this turn.')),
  describe(game, seat) {
    const faces = game.content.numbers.overheatWoundsOn;
    const burn = faces / d6.faces.length;
    return {
      label: msg('Overheat for 1 more heat'),
      chance: 1 - burn,
      victims: [{ seat, wound: burn, wounds: burn, frag: woundsToFrag(game, seat, OVERHEATING) === 1 ? burn : 0 }],
      notes: [msg('You take a wound on a roll of {faces} or less.', { faces })],
    };
  },
  perform(game, seat) {
    game.world.turn.overheated = true;
    game.world.turn.heat++;
    game.emit(events.overheated, { seat });
    game.push(overheating({ seat }));
  },
});

const isAtLever = (game: Bout, seat: Seat) => game.derived.kindOf(squareOf(game, seat)) === 'lever';

export const pullLever: BoutAction<ChoiceOf<'pull-lever'>> = slagpit.action({
  type: 'pull-lever',
  label: msg('Pull the lever'),
  traits: { heat: (game) => game.content.numbers.leverHeat },
  offer: (game, seat) => (isAtLever(game, seat) && game.world.lever === null ? [{ type: 'pull-lever' }] : []),
  whyNot: (game, seat) => (isAtLever(game, seat) ? msg('A lever has been pulled already.') : undefined),
  describe: (game) => ({
    label: msg('Pull the lever'),

    area: game.derived.squaresOf('channel'),
    notes: [msg('The pour starts with the next round, and its frags of that moment are yours.')],
  }),
  perform(game, seat) {
    game.world.lever = seat;
    game.emit(events['lever-pulled'], { seat, square: squareOf(game, seat) });
  },
});
