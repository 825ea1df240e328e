// The bots that play while a moment is looked for.
import { botFor } from '../../bots/play.ts';
import { must, type Choice, type Decision, type Game, type Rng } from '../../kernel/index.ts';
import { make, type Move } from './position.ts';
import { isOwn } from './rule-parts.ts';

export const MOST_DECISIONS = 2000;
/** Bots may never see the worth of a new action, and other clauses may wait on it. So one turn in this many takes it. */
const CURIOSITY = 3;
/** A careless bot takes one turn in this many at random. */
const CARE = 3;

/** Whether a player is choosing among the actions of a turn, rather than answering something that one set off. */
function isTurn({ edition }: Game, { choices = [] }: Decision): boolean {
  return choices.some(({ type }) => edition.actions.some(({ action }) => action.type === type));
}

function choose(game: Game, decision: Decision, rng: Rng): Choice {
  return botFor(game.edition.definition, { player: 'heuristic' }).choose({ decision, rng, imagine: () => game });
}

export function takeTurn(game: Game, decision: Decision, rng: Rng, rule: string, isCareless: boolean): Choice {
  const choices = must(decision.choices);
  if (isCareless && rng.int(CARE) === 0) return rng.pick(choices);
  const own = choices.filter(({ type }) => isOwn(type, rule));
  return own.length > 0 && rng.int(CURIOSITY) === 0 ? rng.pick(own) : choose(game, decision, rng);
}

/** Lets bots answer until it is someone's turn, and adds their moves to `moves`. */
export function playOn(game: Game, rng: Rng, moves: Move[], play = (move: Move): boolean => make(game, move)): Move[] {
  for (let [decision] = game.decisions; decision && !isTurn(game, decision); [decision] = game.decisions) {
    if (moves.length > MOST_DECISIONS) throw new Error('With this rule, nobody ever gets a turn.');
    const move = { seat: decision.seat, choice: choose(game, decision, rng) };
    moves.push(move);
    play(move);
  }
  return moves;
}
