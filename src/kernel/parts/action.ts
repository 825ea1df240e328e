import type { Game } from '../engine/game.ts';
import type { Text } from '../text/message.ts';
import type { Asked, Blocked, ListQuestion } from './question.ts';
import type { Choice, GameTypes, Seat } from './types.ts';

/** Something that a seat can do on its turn. The base game has its own, and a house rule may add more. */
export interface Action<T extends GameTypes, C extends Choice = Choice> {
  /** The type of the choices that it offers. */
  readonly type: C['type'];
  readonly label: Text;
  readonly traits?: T['traits'];
  /** Every way in which the seat can do it now. */
  offer(game: Game<T>, seat: Seat): readonly C[];
  /** Why there is nothing on offer. With no reason, the action is not shown at all. */
  whyNot?(game: Game<T>, seat: Seat): Text | undefined;
  describe(game: Game<T>, seat: Seat, choice: C): T['preview'];
  perform(game: Game<T>, seat: Seat, choice: C): void;
}

/** Why the game bars a whole action just now, such as its cost; `undefined` if it does not. */
export type Bar<T extends GameTypes> = (action: Action<T>) => Text | undefined;

/** One seat's legal choices at one moment, by action. */
export interface Menu<T extends GameTypes> {
  choicesOf(action: Action<T>): readonly Choice[];
}

/** The parts of a turn's question that list every action's choices. The first is the default. */
export function offering<T extends GameTypes>(
  menuFor: (game: Game<T>, seat: Seat) => Menu<T>,
): Pick<ListQuestion<T, Asked, Choice>, 'menu' | 'choices'> {
  return {
    menu: (game, { seat }) => menuFor(game, seat),
    choices: (game, { seat }) => listAll(game, menuFor(game, seat)),
  };
}

/** A house rule fires by offering a choice. */
function listAll<T extends GameTypes>(game: Game<T>, menu: Menu<T>): Choice[] {
  const choices: Choice[] = [];
  for (const { action, rule } of game.edition.actions) {
    const offered = menu.choicesOf(action);
    if (rule && offered.length > 0) game.fire(rule);
    for (const choice of offered) choices.push(choice);
  }
  return choices;
}

export function blockedActions<T extends GameTypes>(game: Game<T>, seat: Seat, bar?: Bar<T>): Blocked<Text>[] {
  return game.edition.actions.flatMap(({ action, rule }) => {
    const why = action.offer(game, seat).length > 0 ? bar?.(action) : action.whyNot?.(game, seat);
    return why === undefined ? [] : [{ type: action.type, label: action.label, why, rule: rule?.id }];
  });
}

export function actionOf<T extends GameTypes>(game: Game<T>, choice: Choice): Action<T> {
  return game.edition.action(choice.type).action;
}

export function describeAction<T extends GameTypes>(game: Game<T>, seat: Seat, choice: Choice): T['preview'] {
  return actionOf(game, choice).describe(game, seat, choice);
}

export function performAction<T extends GameTypes>(game: Game<T>, seat: Seat, choice: Choice): void {
  const { action, rule } = game.edition.action(choice.type);
  if (rule) game.actAs(rule, () => action.perform(game, seat, choice));
  else action.perform(game, seat, choice);
}
