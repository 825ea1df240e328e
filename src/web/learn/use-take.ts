import { useState, useSyncExternalStore } from 'react';
import { decisionStream, think } from '../../bots/play.ts';
import type { DecisionView, Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { report, toast } from '../ui/index.ts';
import { Rehearsal, type Moment } from './rehearsal.ts';
import type { Scene } from './script.ts';
import { useAfterPause } from './use-pause.ts';

/** One go at a scene. */
export interface Take {
  readonly on: boolean;
  readonly rehearsal: Rehearsal;
  readonly moment: Moment;
  /** What the learner is to decide, unless it is being played for them. */
  readonly decision: DecisionView | undefined;
  readonly isShowing: boolean;
  /** The one seat that the learner plays, once bots have the others. */
  readonly own?: Seat;
  /** Starts again. With `shown`, the scene's moves are played for the learner. */
  readonly begin: (on: boolean, shown: boolean) => void;
  readonly playOn: (seat: Seat) => void;
}

export function useTake({ screen }: Playable, scene: Scene): Take {
  const fresh = (on: boolean, shown: boolean) => ({
    on,
    rehearsal: new Rehearsal(scene.stage(on)),
    moves: shown ? scene.moves : [],
    own: undefined as Seat | undefined,
  });
  const [take, setTake] = useState(() => fresh(true, false));
  const { on, rehearsal, moves, own } = take;
  const moment = useSyncExternalStore(rehearsal.subscribe, rehearsal.getMoment);
  const { game } = rehearsal.stage;
  const other = own === undefined ? undefined : game.decisions.find(({ seat }) => seat !== own);

  const showNext = (): void => {
    const made = moves.findIndex((move) => rehearsal.attempt(move));
    if (made < 0 && rehearsal.inputs.length === 0) {
      toast(on ? t('That is not on offer with the rule.') : t('That is not on offer without the rule.'));
    }
    setTake({ ...take, moves: made < 0 ? [] : moves.slice(made + 1) });
  };
  const playBot = (): void => {
    try {
      if (other) rehearsal.choose(other.seat, think(game, other, decisionStream('scene', other)));
    } catch (error) {
      report(error);
    }
  };
  useAfterPause(moment, screen, moves.length > 0 ? showNext : other && playBot);

  return {
    ...{ on, rehearsal, moment, own },
    isShowing: moves.length > 0,
    decision: moves.length > 0 ? undefined : moment.view.decisions[0],
    begin: (on, shown) => setTake(fresh(on, shown)),
    playOn(seat) {
      setTake({ ...take, moves: [], own: seat });
      rehearsal.keepTo(seat);
    },
  };
}
