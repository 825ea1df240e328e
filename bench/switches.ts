// Whether every house rule matters: each seed is played with all the rules and without one, until the two games part.
import { equal, Edition, type GameDefinition, type SetupRequest } from '../src/kernel/index.ts';
import { ruleContrast } from '../src/lab/contrast.ts';
import { Course } from '../src/lab/trial.ts';

/** The mode, map and seats that suit a rule. */
export type Suiting = (rule: string) => Omit<SetupRequest, 'seed'>;

/** Whether a choice, the board or the result ever differs. A rule that fires and alters none of them changes nothing. */
function part(off: Course, on: Course): boolean {
  while (equal(off.choice, on.choice) && equal(off.position, on.position)) {
    if (off.isOver && on.isOver) return false;
    off.advance();
    on.advance();
  }
  return true;
}

/** Prints the share of `games` that each of `rules` changes. */
export function printSwitches(
  definition: GameDefinition,
  suiting: Suiting,
  { games, firstSeed, rules = definition.rules.map(({ id }) => id) }: SwitchRun,
): void {
  for (const rule of rules) {
    const request = suiting(rule);
    const contrast = ruleContrast(definition, { ...request, seed: 0 }, rule);
    const [off, on] = [new Edition(definition, contrast.off), new Edition(definition, contrast.on)];
    let changed = 0;
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      const courseOf = (edition: Edition) => new Course(edition, undefined, String(seed), {}, [rule]);
      changed += Number(part(courseOf(off), courseOf(on)));
    }
    const where = [contrast.on.mode, request.settings?.map, `${contrast.on.seats.length} seats`].filter(Boolean);
    console.log(`${rule}: changes ${((100 * changed) / games).toFixed(0)}% of ${games} games (${where.join(', ')})`);
  }
}

interface SwitchRun {
  readonly games: number;
  readonly firstSeed: number;
  /** All of the game's, if absent. */
  readonly rules?: readonly string[];
}
