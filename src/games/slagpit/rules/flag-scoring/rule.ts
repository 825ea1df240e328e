import { defineRule, must, option, type Rule } from '../../../../kernel/index.ts';
import { pointOf } from '../../arena/index.ts';
import { sideOf } from '../../base/fighters.ts';
import { isCarrier } from '../../base/flags.ts';
import { slagpit, type Bout, type Slagpit } from '../../base/kit.ts';
import { relationIn, type Relation } from '../../base/score.ts';
import type { Award, Frag } from '../../base/terms.ts';
import { CREDITS } from '../credits.ts';

export interface FlagScoringOptions {
  readonly target: number;
  readonly stack: boolean;
}

export const FLAG_POINTS = {
  capture: 5,
  recovery: 2,
  fragCarrier: 3,
  fragNextToFlag: 2,
  frag: 1,
  fraggedAsCarrier: -1,
  fragTeamMate: -1,
  selfFrag: -2,
  fragOwnCarrier: -3,
} as const;

export interface FlagFrag {
  /** Who the victim is to whoever is credited. */
  readonly victim: Relation;
  /** Whether the victim held the other team's flag. */
  readonly carrier: boolean;
  /** Whether the victim was on or beside the flag of whoever is credited. */
  readonly nextToFlag: boolean;
}

/** What a frag scores for whoever is credited, and what the log calls it. */
function rowFor({ victim, carrier, nextToFlag }: FlagFrag, stack: boolean): [points: number, reason: string] {
  if (victim === 'nobody') return [0, ''];
  if (victim === 'self') return [FLAG_POINTS.selfFrag, 'a self-frag'];
  if (victim === 'team-mate') {
    return carrier
      ? [FLAG_POINTS.fragOwnCarrier, 'fragging its own carrier']
      : [FLAG_POINTS.fragTeamMate, 'fragging a team-mate'];
  }
  if (carrier && nextToFlag && stack)
    return [FLAG_POINTS.fragCarrier + FLAG_POINTS.fragNextToFlag, 'fragging the carrier next to its flag'];
  if (carrier) return [FLAG_POINTS.fragCarrier, 'fragging the carrier'];
  return nextToFlag ? [FLAG_POINTS.fragNextToFlag, 'a frag next to its flag'] : [FLAG_POINTS.frag, 'a frag'];
}

/** What a frag scores for the team of whoever is credited, and on top of that for the victim's team. */
export function fragPoints(frag: FlagFrag, stack: boolean): { scorer: number; victim: number } {
  return { scorer: rowFor(frag, stack)[0], victim: frag.carrier ? FLAG_POINTS.fraggedAsCarrier : 0 };
}

function awardsForFrag(game: Bout, frag: Frag, stack: boolean): Award[] {
  const side = sideOf(game, frag.by ?? frag.seat);
  const flag = pointOf(game.content.arena, must(game.world.flags[side], 'a flag').square);
  const body = pointOf(game.content.arena, frag.square);
  const nextToFlag = Math.abs(flag.x - body.x) <= 1 && Math.abs(flag.y - body.y) <= 1;
  const facts = { victim: relationIn(game, frag), carrier: isCarrier(game, frag.seat), nextToFlag };
  const { scorer, victim } = fragPoints(facts, stack);
  return [
    { side, points: scorer, reason: rowFor(facts, stack)[1] },
    { side: sideOf(game, frag.seat), points: victim, reason: 'losing its carrier' },
  ].filter(({ points }) => points !== 0);
}

export const flagScoring: Rule<Slagpit, FlagScoringOptions> = defineRule(slagpit, {
  id: 'flag-scoring',
  title: 'Flag scoring',
  text: 'Points take the place of captures: 5 for a capture, 2 for a recovery, 3 for fragging their carrier, 2 for a frag next to your flag and 1 for any other. You lose 1 for being fragged as a carrier, 1 for fragging a team-mate, 2 for a self-frag and 3 for fragging your own carrier.',
  credit: CREDITS.mantuano,
  sourceHeading: 'Optional Scoring System for Capture the Flag',
  rulings: [
    'The first team to 15 wins.',
    'A carrier is someone who holds the other team’s flag. The 1 that a fragged carrier loses comes on top of the rest.',
    'A frag earns only the best of the 3, the 2 and the 1 that it qualifies for. With stacking, the 3 and the 2 add up. A self-frag always loses 2.',
    'The victim is next to your flag if they are within one square of wherever it now is, diagonals included.',
    'Without instant flag recovery, you must carry your flag all the way back to earn the 2. Nobody earns them when it returns unaided.',
  ],
  modes: ['capture-the-flag'],
  options: {
    target: option.integer('Points to win', 15, 1, 100),
    stack: option.flag('Fragging the carrier also counts as next to your flag', false),
  },
  modify: {
    target: (_target, _args, { options }) => options.target,
    score(awards, deed, { game, options }) {
      if (deed.type === 'hold') return awards;
      if (deed.type !== 'frag')
        return [{ side: sideOf(game, deed.seat), points: FLAG_POINTS[deed.type], reason: `a ${deed.type}` }];
      const scored = awardsForFrag(game, deed.frag, options.stack);
      return scored.length > 0 ? scored : awards;
    },
  },
});
