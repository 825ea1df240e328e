import {
  blockedActions,
  describeAction,
  done,
  goto,
  msg,
  must,
  offering,
  performAction,
  type Bar,
  type Choice,
  type FrameKind,
  type Menu,
  type Question,
  type Seat,
  type Text,
} from '../../../kernel/index.ts';
import { cardsTaken, costOf, IN_COMBAT, NO_CHOICES, traitsOf } from './action.ts';
import { markPassed } from './actions.ts';
import { launchBell } from './ending.ts';
import { cheapestFirst, payment, purse } from './hand.ts';
import { brinelock, type Brinelock, type Dive } from './kit.ts';
import { crewOf, inCombat, isInside } from './station.ts';
import type { DivePreview, Risk } from './view-types.ts';

const NO_RISKS: readonly Risk[] = [];
const TOO_DEAR = msg('You have too few cards to pay for it.');

function whyForbidden(game: Dive, seat: Seat, choice: Choice): Text | undefined {
  const { type } = choice;
  return type === 'pass' ? undefined : game.modify('forbidden', undefined, { seat, type, choice });
}

function menuFor(game: Dive, seat: Seat): Menu<Brinelock> {
  const fighting = inCombat(game, seat);
  const cards = purse(game, seat);
  const isRepriced = game.edition.modifiers.has('cost');
  const isCensored = game.edition.modifiers.has('forbidden');
  return {
    choicesOf(action) {
      const { traits } = action;
      if ((fighting && !traits?.combat) || (!isRepriced && (traits?.least ?? 0) > cards)) return NO_CHOICES;
      const offered = action.offer(game, seat);
      const mayBeDear = isRepriced || typeof traits?.cost !== 'number';
      if (offered.length === 0 || !(mayBeDear || isCensored)) return offered;
      return offered.filter(
        (choice) =>
          !(mayBeDear && cardsTaken(game, seat, choice, traits) > cards) &&
          !(isCensored && whyForbidden(game, seat, choice) !== undefined),
      );
    },
  };
}

function barFor(game: Dive, seat: Seat): Bar<Brinelock> {
  return (action) => {
    if (inCombat(game, seat) && !action.traits?.combat) return IN_COMBAT;
    const reasons = action
      .offer(game, seat)
      .filter((each) => cardsTaken(game, seat, each, action.traits) <= purse(game, seat))
      .map((each) => whyForbidden(game, seat, each));
    return reasons.includes(undefined) ? undefined : (reasons[0] ?? TOO_DEAR);
  };
}

function describe(game: Dive, seat: Seat, choice: Choice): DivePreview<Text> {
  const preview = describeAction(game, seat, choice);
  const cost = costOf(game, seat, choice);
  const spare = cheapestFirst(game, seat);
  if (preview.card) spare.splice(spare.indexOf(preview.card), 1);
  const free = traitsOf(game, choice).free?.(game);
  const rule = game.edition.action(choice.type).rule?.id;
  const risks = game.modify('risks', preview.risks ?? NO_RISKS, { seat, type: choice.type, choice });
  return { cost, suggested: spare.slice(0, cost), free, rule, ...preview, ...(risks !== NO_RISKS && { risks }) };
}

/** Whether a turn offers nothing but to pass, or to drop things first. */
export function canOnlyPass(choices: readonly Choice[]): boolean {
  return choices.every(({ type }) => type === 'pass' || type === 'drop');
}

/** It is asked even of one who can only pass, which would otherwise show that their hand is all contamination. */
export const turnQuestion: Question<{ seat: Seat }, Choice> = brinelock.question<{ seat: Seat }, Choice>('turn', {
  prompt: (game, { seat }) =>
    inCombat(game, seat) ? msg('You are in combat. Act or pass.') : msg('Take one action, or pass.'),
  ...offering(menuFor),
  describe: (game, { seat }, choice) => describe(game, seat, choice),
  blocked: (game, { seat }) => blockedActions(game, seat, barFor(game, seat)),
  alwaysAsk: true,
  orders: {
    label: msg('With an empty hand'),
    policies: {
      pass: {
        label: msg('Pass for me'),
        answer: (game, { seat }, choices) =>
          crewOf(game, seat).hand.length === 0 && canOnlyPass(choices) ? choices[0] : undefined,
      },
    },
  },
});

export const turn: FrameKind<{ seat: Seat; choice?: Choice }> = brinelock
  .frame<{ seat: Seat; choice?: Choice }>('take-turn')
  .step('ask', (game, { seat }) => (isInside(game, seat) && !crewOf(game, seat).passed ? turnQuestion({ seat }) : done))
  .step('pay', (game, fields, choice) => {
    const { seat } = fields;
    const cards = costOf(game, seat, choice);
    fields.choice = choice;
    traitsOf(game, choice).declare?.(game, seat, choice);
    if (cards > 0) game.push(payment({ seat, cards }));
  })
  .step('act', (game, fields) => {
    const choice = must(fields.choice);
    fields.choice = undefined;
    performAction(game, fields.seat, choice);
    return traitsOf(game, choice).free?.(game) ? goto('ask') : done;
  });

interface Aboard {
  type: 'pass' | 'launch';
}

export const aboardQuestion: Question<{ seat: Seat }, Aboard> = brinelock.question<{ seat: Seat }, Aboard>('aboard', {
  prompt: () => msg('You are in the bell. Wait for the others, or launch it.'),
  isPublic: true,
  choices: () => [{ type: 'pass' }, { type: 'launch' }],
  describe: ({ content }, _fields, { type }) =>
    type === 'pass'
      ? { label: msg('Wait'), detail: msg('You take no more turns this round.') }
      : {
          label: msg('Launch the bell'),
          detail: msg('It is back in {rounds, plural, one {# round} other {# rounds}}.', {
            rounds: content.numbers.bell.away,
          }),
        },
});

export const turnAboard: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('turn-aboard')
  .step('ask', (game, { seat }) => (crewOf(game, seat).state === 'aboard' ? aboardQuestion({ seat }) : done))
  .step('act', (game, { seat }, { type }) => (type === 'launch' ? launchBell(game) : markPassed(game, seat)));
