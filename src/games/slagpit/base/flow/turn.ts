import {
  actionOf,
  blockedActions,
  describeAction,
  goto,
  msg,
  offering,
  performAction,
  type Choice,
  type FrameKind,
  type Menu,
  type Question,
  type Seat,
} from '../../../../kernel/index.ts';
import { movementRoll } from '../actions/pace.ts';
import { leaveBoard } from '../combat/frag.ts';
import { scoreAsTurnBegins } from '../control-points.ts';
import { refillAfterTurn } from '../crates.ts';
import { costOf, whyTooCold } from '../costs.ts';
import { dataRulesOf } from '../data-rules.ts';
import { events } from '../events.ts';
import { fighterOf, isRetired, perkOf } from '../fighters.ts';
import { returnStaleFlags } from '../flags.ts';

import { slagpit, type Bout, type BoutAction, type Slagpit } from '../kit.ts';
import type { Reason } from '../terms.ts';
import { spawnFighter } from './spawn.ts';
import { bansOfTruce } from './truce.ts';

const NO_CHOICES: readonly Choice[] = [];

/** Why a fighter may not take each action just now: a ban, or its cost. Nothing keeps them from ending the turn. */
export function barsOn(game: Bout, seat: Seat): (action: BoutAction) => Reason | undefined {
  const bans = game.modify('bans', bansOfTruce(game), { seat });
  const isRepriced = game.edition.modifiers.has('cost');
  return (action) => {
    if (action.type === 'end-turn') return undefined;
    for (const ban of bans) if (ban.covers(action)) return ban;
    if (!isRepriced && !action.traits?.heat) return undefined;
    const why = whyTooCold(game, costOf(game, seat, action));
    return why === undefined ? undefined : { why };
  };
}

function menuFor(game: Bout, seat: Seat): Menu<Slagpit> {
  game.derived.pathfinder.forget();
  const barOn = barsOn(game, seat);
  return { choicesOf: (action) => (barOn(action) ? NO_CHOICES : action.offer(game, seat)) };
}

export interface TurnFields {
  readonly seat: Seat;
  /** The actions taken so far, counted only under rules made in the workshop, which may allow any number. */
  actions?: number;
}

export const act: Question<TurnFields, Choice> = slagpit.question('turn', {
  prompt: ({ world: { turn } }) =>
    msg('Your turn: {points, plural, one {# movement point} other {# movement points}} and {heat} heat.', {
      points: turn.points,
      heat: turn.heat,
    }),
  ...offering(menuFor),
  describe(game, { seat }, choice) {
    const preview = describeAction(game, seat, choice);
    const heat = costOf(game, seat, actionOf(game, choice));
    return game.modify('preview', heat > 0 ? { ...preview, heat } : preview, { seat, choice });
  },
  blocked(game, { seat }) {
    const barOn = barsOn(game, seat);
    return blockedActions(game, seat, (action) => barOn(action)?.why).map((blocked) => {
      const { action } = game.edition.action(blocked.type);
      const bar = barOn(action);
      if (bar) return { ...blocked, why: bar.why, rule: bar.rule ?? blocked.rule };
      return { ...blocked, rule: action.traits?.stoppedBy?.(game, seat) ?? blocked.rule };
    });
  },
});

const isOut = (game: Bout, seat: Seat) => fighterOf(game, seat).square === null;
const isOver = (game: Bout, seat: Seat) => isOut(game, seat) || game.world.turn.over === true;
const [ASK, END] = [goto('ask'), goto('ending')];

export const turn: FrameKind<TurnFields> = slagpit
  .frame<TurnFields>('fighter-turn')
  .step('enter', (game, { seat }) => {
    const { world } = game;
    world.turn = {
      number: world.turn.number + 1,
      seat,
      points: 0,
      heat: 0,
      overheated: false,
      acted: false,
      fired: false,
    };
    if (isRetired(game, seat)) {
      withdraw(game, seat);
      return END;
    }
    game.emit(events['turn-began'], { seat });
    scoreAsTurnBegins(game, seat);
    return isOut(game, seat) ? spawnFighter({ seat }) : undefined;
  })
  .step('begin', (game, { seat }) => {
    if (isOut(game, seat)) return END;
    const stoked = perkOf(game, fighterOf(game, seat), 'hot-blooded');
    game.world.turn.heat = game.modify('heat', game.content.numbers.heat + stoked, { seat });

    game.trigger('turnBegan', { seat });
    return undefined;
  })
  .step('roll', (game, { seat }) => (isOver(game, seat) ? END : movementRoll(game, seat)))
  .step('ask', (game, { seat, actions }) => (isOver(game, seat) ? END : act({ seat, actions })))
  .step('act', (game, fields, choice) => {
    const { seat } = fields;
    if (choice.type === 'end-turn') return END;
    const { turn } = game.world;
    turn.heat -= costOf(game, seat, actionOf(game, choice));
    performAction(game, seat, choice);
    turn.acted = true;
    if (dataRulesOf(game).length > 0) fields.actions = (fields.actions ?? 0) + 1;
    game.trigger('acted', { seat, type: choice.type });
    return ASK;
  })
  .step('ending', (game, { seat }) => {
    game.world.turn.points = game.world.turn.heat = 0;
    game.trigger('turnEnding', { seat });
  })
  .step('ended', (game, { seat }) => {
    returnStaleFlags(game);
    refillAfterTurn(game);
    game.trigger('turnEnded', { seat });
  });

/** A fighter who has conceded leaves at their next turn, so that they are no easy frag for anyone. */
export function withdraw(game: Bout, seat: Seat): void {
  const { square } = fighterOf(game, seat);
  if (square === null) return;
  game.emit(events.withdrew, { seat });
  leaveBoard(game, seat, square);
}
