import { botFor, decisionStream, think } from '../../../bots/play.ts';
import { Refusal, type GameEvent, type Match } from '../../../kernel/index.ts';

const MOST_STEPS = 200;

/**
 * The public events of each choice that bots will make before a person is next asked, found by playing a copy. The
 * heuristic stands in for a search bot, which would think too long, so for that one it is only a guess.
 */
export function forecast({ game, setup }: Match): GameEvent[][] {
  const steps: GameEvent[][] = [];
  const copy = game.clone({ record: (event) => event.audience ?? steps.at(-1)?.push(event) });
  const standIn = botFor(game.edition.definition, { player: 'heuristic' });
  try {
    while (steps.length < MOST_STEPS) {
      const decision = copy.decisions.find(({ seat }) => copy.seat(seat).player !== 'human');
      if (!decision) break;
      const bot = copy.seat(decision.seat).player === 'search' ? standIn : undefined;
      const choice = think(copy, decision, decisionStream(setup.seed, decision), bot);
      steps.push([]);
      if (copy.choose(decision, choice) instanceof Refusal) break;
    }
  } catch {
    // A rule that fails is reported when the game itself meets it.
  }
  return steps;
}
