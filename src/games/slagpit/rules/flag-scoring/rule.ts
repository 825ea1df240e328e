import { defineRule, msg, must, option, type Rule, type Text } from '../../../../kernel/vocabulary.ts';
import {
  isCarrier,
  pointOf,
  relationIn,
  sideOf,
  slagpit,
  type Award,
  type Bout,
  type Frag,
  type Relation,
  type Slagpit,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

type Scored = 'capture' | 'recovery' | 'fragCarrier' | 'fragNextToFlag' | 'frag';
type Lost = 'fraggedAsCarrier' | 'fragTeamMate' | 'selfFrag' | 'fragOwnCarrier';

export interface FlagScoringOptions extends Readonly<Record<Scored | Lost, number>> {
  readonly target: number;
  readonly stack: boolean;
}

const scored = (deed: string, points: number) => option.integer(`Points for ${deed}`, points, 0, 20);
const lost = (deed: string, points: number) => option.integer(`Points lost for ${deed}`, points, 0, 20);

export interface FlagFrag {
  /** Who the victim is to whoever is credited. */
  readonly victim: Relation;
  /** Whether the victim held the other team's flag. */
  readonly carrier: boolean;
  /** Whether the victim was on or beside the flag of whoever is credited. */
  readonly nextToFlag: boolean;
}

/** What a frag scores for whoever is credited, and what the log calls it. */
function rowFor(
  { victim, carrier, nextToFlag }: FlagFrag,
  options: FlagScoringOptions,
): [points: number, reason: Text] {
  if (victim === 'nobody') return [0, ''];
  if (victim === 'self') return [-options.selfFrag, msg('a self-frag')];
  if (victim === 'team-mate') {
    return carrier
      ? [-options.fragOwnCarrier, msg('fragging its own carrier')]
      : [-options.fragTeamMate, msg('fragging a team-mate')];
  }
  if (carrier && nextToFlag && options.stack)
    return [options.fragCarrier + options.fragNextToFlag, msg('fragging the carrier next to its flag')];
  if (carrier) return [options.fragCarrier, msg('fragging the carrier')];
  return nextToFlag ? [options.fragNextToFlag, msg('a frag next to its flag')] : [options.frag, msg('a frag')];
}

/** What a frag scores for the team of whoever is credited, and on top of that for the victim's team. */
export function fragPoints(frag: FlagFrag, options: FlagScoringOptions): { scorer: number; victim: number } {
  return { scorer: rowFor(frag, options)[0], victim: frag.carrier ? -options.fraggedAsCarrier : 0 };
}

const counts = ({ points }: Award): boolean => points !== 0;

function awardsForFrag(game: Bout, frag: Frag, options: FlagScoringOptions): Award[] {
  const side = sideOf(game, frag.by ?? frag.seat);
  const flag = pointOf(game.content.arena, must(game.world.flags[side], 'a flag').square);
  const body = pointOf(game.content.arena, frag.square);
  const nextToFlag = Math.abs(flag.x - body.x) <= 1 && Math.abs(flag.y - body.y) <= 1;
  const facts = { victim: relationIn(game, frag), carrier: isCarrier(game, frag.seat), nextToFlag };
  const { scorer, victim } = fragPoints(facts, options);
  return [
    { side, points: scorer, reason: rowFor(facts, options)[1] },
    { side: sideOf(game, frag.seat), points: victim, reason: msg('losing its carrier') },
  ].filter(counts);
}

export const flagScoring: Rule<Slagpit, FlagScoringOptions> = defineRule(slagpit, {
  id: 'flag-scoring',
  title: 'Flag scoring',
  text: msg(
    'Points take the place of captures: {capture} for a capture, {recovery} for a recovery, {fragCarrier} for fragging their carrier, {fragNextToFlag} for a frag next to your flag and {frag} for any other. You lose {fraggedAsCarrier} for being fragged as a carrier, {fragTeamMate} for fragging a team-mate, {selfFrag} for a self-frag and {fragOwnCarrier} for fragging your own carrier.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Optional Scoring System for Capture the Flag',
  rulings: [
    msg('In place of the usual target, the first team to {target} wins.'),
    msg(
      'A carrier is someone who holds the other team’s flag. The {fraggedAsCarrier} that a fragged carrier loses comes on top of the rest.',
    ),
    msg(
      'Fragging their carrier next to your flag earns {stack, select, true {both the {fragCarrier} and the {fragNextToFlag}} other {only the {fragCarrier}}}, and no frag earns the plain {frag} on top. A self-frag always loses {selfFrag}.',
    ),
    msg('The victim is next to your flag if they are within one square of wherever it now is, diagonals included.'),
    msg(
      'Without instant flag recovery, you must carry your flag all the way back to earn the {recovery}. Nobody scores when it returns unaided.',
    ),
  ],
  modes: ['capture-the-flag'],
  options: {
    target: option.integer('Points to win', 15, 1, 100),
    stack: option.flag('Fragging the carrier also counts as next to your flag', false),
    capture: scored('a capture', 5),
    recovery: scored('a recovery', 2),
    fragCarrier: scored('fragging their carrier', 3),
    fragNextToFlag: scored('a frag next to your flag', 2),
    frag: scored('any other frag', 1),
    fraggedAsCarrier: lost('being fragged as a carrier', 1),
    fragTeamMate: lost('fragging a team-mate', 1),
    selfFrag: lost('a self-frag', 2),
    fragOwnCarrier: lost('fragging your own carrier', 3),
  },
  modify: {
    target: (_target, _args, { options }) => options.target,
    score(awards, deed, { game, options }) {
      if (deed.type === 'hold') return awards;
      if (deed.type !== 'frag')
        return [
          {
            side: sideOf(game, deed.seat),
            points: options[deed.type],
            reason: deed.type === 'capture' ? msg('a capture') : msg('a recovery'),
          },
        ].filter(counts);
      const earned = awardsForFrag(game, deed.frag, options);
      return earned.length > 0 ? earned : awards;
    },
  },
  scene,
  remix,
  table: { page: 'score' },
});
