import { botFor, botStream } from '../../src/bots/play.ts';
import {
  clone,
  createSetup,
  Edition,
  Game,
  hash,
  must,
  Refusal,
  rolled,
  type GameDefinition,
  type Rolled,
  type Seat,
  type SetupRequest,
} from '../../src/kernel/index.ts';

/** It lists its rules, so that a rule added later is not in it. */
export type Request = SetupRequest & { readonly rules: readonly string[] };

/** How a game went, in terms that no wording, event or field of the state can change. */
export interface Course {
  readonly rounds: number;
  readonly decisions: number;
  readonly winners: readonly Seat[];
  /** Of every choice and every roll, in order. */
  readonly digest: string;
}

export interface Playthrough {
  readonly name: string;
  readonly course: Course;
  readonly request: Request;
}

/** One playthrough a line, so that a diff names the games that changed. */
export const recordingOf = (game: string): string => `test/fixtures/playthroughs/${game}.jsonl`;

/** Lets bots play a game to its end. */
export function play(definition: GameDefinition, request: Request): { course: Course; fired: Game['fired'] } {
  const setup = createSetup(definition, request);
  const steps: unknown[] = [];
  const listen = (type: string, data: object): void => {
    if (type === rolled.type) steps.push([...(data as Rolled).faces]);
  };
  const game = Game.start(new Edition(definition, setup), setup.seed, { listen });
  const bots = setup.seats.map((seat) => botFor(definition, seat));
  const rng = botStream(setup.seed);
  let decisions = 0;
  for (; !game.outcome; decisions++) {
    const decision = must(game.decisions[0], 'an open decision');
    const choice = must(bots[decision.seat]).choose({ decision, rng, imagine: () => game });
    steps.push(decision.seat, clone(choice));
    const taken = game.choose(decision, choice);
    if (taken instanceof Refusal) throw new Error(`A bot chose ${JSON.stringify(choice)}: ${taken.reason}`);
  }
  const { winners } = game.outcome;
  const course = { rounds: definition.round(game), decisions, winners, digest: hash(steps).slice(0, 12) };
  return { course, fired: game.fired };
}
