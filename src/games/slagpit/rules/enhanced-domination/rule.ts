import {
  capitalised,
  defineRule,
  msg,
  must,
  option,
  term,
  type Rule,
  type Seat,
} from '../../../../kernel/vocabulary.ts';
import {
  award,
  colourOf,
  fighterOf,
  placeName,
  slagpit,
  squaresEntered,
  type Hint,
  type Slagpit,
  type Square,
  type Team,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface EnhancedDominationOptions {
  readonly ownTeamResets: boolean;
  /** For each fighter in the bout. */
  readonly target: number;
  readonly scoringFace: number;
}

/** Whose a control point is, and what its die shows. */
export interface Mark {
  readonly team: Team | null;
  readonly die: number;
}

interface State {
  points: ({ readonly square: Square } & Mark)[];
}

/** What a marked point's die does at the end of a turn. */
export function advanceDie(die: number, scoringFace: number): { die: number; scores: boolean } {
  return die >= scoringFace ? { die: 1, scores: true } : { die: die + 1, scores: false };
}

/** A point's mark after a team's fighter enters it. */
export function enterPoint(mark: Mark, team: Team, ownTeamResets: boolean): Mark {
  return mark.team === team && !ownTeamResets ? mark : { team, die: 1 };
}

export function dominationTarget(fighters: number, each: number): number {
  return fighters * each;
}

const marked = slagpit.event<{ seat: Seat; square: Square; team: Team; wasOwn: boolean }>(
  'point-marked',
  ({ seat, square, team, wasOwn }, game) =>
    wasOwn
      ? msg('{name} sets the die on {place} back to 1.', { name: game.name(seat), place: placeName(game, square) })
      : msg('{name} marks {place} for {colour}.', {
          name: game.name(seat),
          place: placeName(game, square),
          colour: term(colourOf(team)),
        }),
);

export const enhancedDomination: Rule<Slagpit, EnhancedDominationOptions, State> = defineRule(slagpit, {
  id: 'enhanced-domination',
  title: 'Enhanced domination',
  text: msg(
    'Enter a control point to mark it for your team with a die at 1. After every turn each marked die goes up by 1, and a {scoringFace} scores 1 and starts again. The mark stays until another team replaces it.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Enhanced Domination Rules',
  rulings: [
    msg(
      'Entering a point that your team holds {ownTeamResets, select, true {sets its die back to 1} other {leaves its die alone}}.',
    ),
    msg('You need not stop on a point to mark it, and being pushed onto it marks it too.'),
    msg('In place of the usual target, the winning score is {target} for each fighter.'),
  ],
  modes: ['domination'],
  options: {
    ownTeamResets: option.flag('Entering your own point resets its die', true),
    target: option.integer('Points to win, for each fighter in the bout', 3, 1, 20),
    scoringFace: option.integer('The face on which a die scores', 6, 2, 6),
  },
  state: (game): State => ({
    points: game.derived.squaresOf('control-point').map((square) => ({ square, team: null, die: 1 })),
  }),
  modify: {
    target: (_target, _args, { game, options }) => dominationTarget(game.seats.length, options.target),
    score: (awards, { type }) => (type === 'hold' ? [] : awards),
    preview(preview, { seat, choice }, { game, options, state: { points } }) {
      if (!options.ownTeamResets) return preview;
      const entered = squaresEntered(game, choice, preview);
      const warnings = points
        .filter(({ square, team, die }) => team === fighterOf(game, seat).team && die > 1 && entered.includes(square))
        .map(({ square, die }) =>
          msg('Your die on {place} goes from {die} back to 1.', { place: placeName(game, square), die }),
        );
      return warnings.length > 0 ? { ...preview, notes: [...(preview.notes ?? []), ...warnings] } : preview;
    },
  },
  on: {
    entered({ seat, square }, { game, options, state: { points } }) {
      const index = points.findIndex((point) => point.square === square);
      if (index < 0) return;
      const before = must(points[index]);
      const team = must(fighterOf(game, seat).team);
      const { die } = enterPoint(before, team, options.ownTeamResets);
      if (before.team === team && before.die === die) return;
      points[index] = { square, team, die };
      game.emit(marked, { seat, square, team, wasOwn: before.team === team });
    },
    turnEnded(_args, { game, options, state: { points }, fire }) {
      points.forEach(({ square, team, die: before }, index) => {
        if (team === null) return;
        const { die, scores } = advanceDie(before, options.scoringFace);
        points[index] = { square, team, die };
        fire();
        if (scores)
          award(game, {
            side: team,
            points: 1,
            reason: msg('the control point on {place}', { place: placeName(game, square) }),
          });
      });
    },
  },
  view: ({ state }) => state,
  markers: ({ state }) =>
    state.points.flatMap(({ square, team, die }) => {
      if (team === null) return [];
      const colour = colourOf(team);
      return {
        place: square,
        glyph: String(die),
        icon: 'control-die',
        colour,
        label: capitalised(msg('{colour} holds this point, and its die shows {die}', { colour: term(colour), die })),
      };
    }),
  hints({ game, state: { points }, options }, seat) {
    const own = fighterOf(game, seat).team;
    // Two teams that raid at every chance keep all the dice low, so one that holds a point cares less for the rest.
    const raid = points.some(({ team }) => team === own) ? 2 : 7;
    return points.flatMap(({ square, team, die }): Hint[] => {
      const wipe: Hint = { type: 'no-goal', square };
      if (team !== own) return [wipe, { type: 'goal', square, worth: team === null ? 6 : raid }];
      return options.ownTeamResets ? [wipe, { type: 'keep-off', square, worth: die / 2 }] : [wipe];
    });
  },
  scene,
  remix,
  table: {
    page: 'score',
    options: { target: { label: 'Points to win, for each player' } },
  },
});
