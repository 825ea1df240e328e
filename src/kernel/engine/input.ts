import * as z from 'zod/mini';
import { equal } from '../data/json.ts';
import type { Schema } from '../files/schema.ts';
import { ASK_ME } from '../parts/question.ts';
import { PLAYERS, type GameTypes, type Player, type Seat } from '../parts/types.ts';
import { msg, type Message } from '../text/message.ts';
import { Refusal } from './decision.ts';
import type { Game } from './game.ts';

/** All that can happen to a game from outside. Time is one of these, so a replay needs no clock. */
export type Input =
  | {
      readonly type: 'choose';
      readonly seat: Seat;
      readonly decision: number;
      readonly choice: unknown;
      /** It was sent with the choice before it, as a payment is, and an undo takes both. */
      readonly followUp?: true;
    }
  | { readonly type: 'timeout'; readonly seat: Seat; readonly decision: number }
  | { readonly type: 'concede'; readonly seat: Seat }
  | { readonly type: 'control'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'rename'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'order'; readonly seat: Seat; readonly question: string; readonly policy: string }
  /** Asks something of the bot in another seat. It takes no turn. */
  | { readonly type: 'favour'; readonly seat: Seat; readonly bot: Seat; readonly favour: unknown };

export type Answer = Extract<Input, { decision: number }>;

export function isAnswer(input: Input | null): input is Answer {
  return input?.type === 'choose' || input?.type === 'timeout';
}

const seat = z.int().check(z.minimum(0));

export const inputSchema: Schema<Input> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('choose'),
    seat,
    decision: z.int(),
    choice: z.unknown(),
    followUp: z.optional(z.literal(true)),
  }),
  z.object({ type: z.literal('timeout'), seat, decision: z.int() }),
  z.object({ type: z.literal('concede'), seat }),
  z.object({ type: z.literal('control'), seat, player: z.enum(PLAYERS) }),
  z.object({ type: z.literal('rename'), seat, name: z.string() }),
  z.object({ type: z.literal('order'), seat, question: z.string(), policy: z.string() }),
  z.object({ type: z.literal('favour'), seat, bot: seat, favour: z.unknown() }),
]);

function announce<T extends GameTypes>(game: Game<T>, type: string, seat: Seat, word: (name: string) => Message): void {
  game.emit({ type, word: () => word(game.name(seat)) }, { seat });
}

/** Applies an input. Returns it as it was taken, which is what a history keeps, or why it was not. */
export function apply<T extends GameTypes>(game: Game<T>, input: Input): Input | Refusal {
  if (game.outcome) return new Refusal('finished', msg('The game is over.'));
  if (!game.seats.includes(input.seat))
    return new Refusal('not-yours', msg('There is no seat {seat}.', { seat: input.seat }));
  switch (input.type) {
    case 'choose':
    case 'timeout':
      return answer(game, input);
    case 'concede':
      if (game.seat(input.seat).conceded) return new Refusal('illegal', msg('That seat has already conceded.'));
      game.intervene(() => concede(game, input.seat));
      return input;
    case 'control':
      game.intervene(() => {
        game.seat(input.seat).player = input.player;
        announce(game, 'control', input.seat, (name) =>
          msg('{name} is now played by {player, select, human {a person} other {a bot}}.', {
            name,
            player: input.player,
          }),
        );
      });
      return input;
    case 'rename':
      game.intervene(() => {
        announce(game, 'rename', input.seat, (name) => msg('{name} is now called {next}.', { name, next: input.name }));
        game.seat(input.seat).name = input.name;
      });
      return input;
    case 'order':
      if (!isOrder(game, input.question, input.policy)) return new Refusal('illegal', 'There is no such order.');
      game.intervene(() => (game.seat(input.seat).orders[input.question] = input.policy));
      return input;
    case 'favour':
      return askFavour(game, input);
  }
}

function askFavour<T extends GameTypes>(game: Game<T>, input: Extract<Input, { type: 'favour' }>): Input | Refusal {
  const { favours } = game.edition.definition;
  const { seat, bot } = input;
  const isBot = game.seats.includes(bot) && bot !== seat && game.seat(bot).player !== 'human';
  const favour = isBot && favours?.choices(game, seat, bot).find((each) => equal(each, input.favour));
  if (!favours || !favour) return new Refusal('illegal', msg('That cannot be asked of that seat now.'));
  game.intervene(() => favours.ask(game, seat, bot, favour));
  return { ...input, favour };
}

function answer<T extends GameTypes>(game: Game<T>, input: Answer): Input | Refusal {
  const decision = game.decisions.find(({ id }) => id === input.decision);
  if (!decision) return new Refusal('stale', msg('That decision is no longer open.'));
  if (decision.seat !== input.seat) return new Refusal('not-yours', msg('That decision belongs to another seat.'));
  if (input.type === 'choose') {
    const choice = game.choose(decision, input.choice);
    return choice instanceof Refusal ? choice : { ...input, choice };
  }
  announce(game, 'timeout', input.seat, (name) => msg('{name} runs out of time.', { name }));
  const choice = game.choose(decision, decision.default);
  if (choice instanceof Refusal) throw new Error(`The default of "${decision.kind}" is refused: ${choice.reason}`);
  return input;
}

function concede<T extends GameTypes>(game: Game<T>, seat: Seat): void {
  game.seat(seat).conceded = true;
  announce(game, 'concede', seat, (name) => msg('{name} concedes.', { name }));
  if (game.seats.every((each) => game.seat(each).conceded)) game.end([], msg('Everyone has conceded.'));
  else game.edition.definition.conceded?.(game, seat);
}

function isOrder<T extends GameTypes>(game: Game<T>, kind: string, policy: string): boolean {
  const question = game.edition.runners.get(kind)?.question;
  const orders = question && 'choices' in question ? question.orders : undefined;
  return orders !== undefined && (policy === ASK_ME || Object.hasOwn(orders.policies, policy));
}
