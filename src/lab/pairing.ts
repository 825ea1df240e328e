// Plays one seed under several set-ups side by side, to find where each pair of games first parts.
import { equal, must } from '../kernel/index.ts';
import { luckBetween, type LuckBySeat } from './luck.ts';
import type { Course } from './trial.ts';

/** Two arms of a batch, by their places in it, and the rules that differ between them. */
export interface Pair {
  readonly off: number;
  readonly on: number;
  readonly rules: readonly string[];
}

/** A point in a game. */
export interface Moment {
  /** How many choices were made before it. */
  readonly decision: number;
  readonly round: number;
}

/** The last position that two games share. A rule's own questions may have given one of them more decisions by then. */
export interface Parting {
  readonly off: number;
  readonly on: number;
  readonly round: number;
}

/** What the lab keeps of a pair of games, beyond each one's figures. */
export interface Pairing {
  /** Absent if the games stayed alike to the end. */
  readonly parting?: Parting;
  /** Whether the rules give players any choice of their own. */
  readonly isChoice: boolean;
  readonly isOffered: boolean;
  /** Where one of those choices was made, or, if there are none, where the rules fired. */
  readonly uses: readonly Moment[];
  /** How much kinder the dice were with the rules than without. */
  readonly luck: LuckBySeat;
}

/** A rule's own state is left out: it matters only once it tells on a choice, the board or the result. */
function isAlike(off: Course, on: Course): boolean {
  return equal(off.choice, on.choice) && equal(off.position, on.position);
}

function pairingOf({ rules }: Pair, off: Course, on: Course, parting: Parting | undefined): Pairing {
  const played = rules.map((id) => must(on.usage.get(id) ?? off.usage.get(id)));
  const choosable = played.filter(({ isChoice }) => isChoice);
  const isChoice = choosable.length > 0;
  const counted = isChoice ? choosable : played;
  const uses = counted.flatMap((each) => each.uses).sort((a, b) => a.decision - b.decision);
  const isOffered = isChoice ? counted.some((each) => each.isOffered) : uses.length > 0 || parting !== undefined;
  return { parting, isChoice, isOffered, uses, luck: luckBetween(off.luck, on.luck) };
}

/** Plays every game that is in a pair to its end. `courseOf` always gives the same game for an arm. */
export function playPairs(pairs: readonly Pair[], courseOf: (arm: number) => Course): Pairing[] {
  const played = pairs.map((pair) => ({
    pair,
    off: courseOf(pair.off),
    on: courseOf(pair.on),
    parting: undefined as Parting | undefined,
  }));
  for (let together = played; together.length > 0;) {
    for (const each of together) {
      const { off, on } = each;
      if (!isAlike(off, on)) each.parting = { off: off.since.decision, on: on.since.decision, round: on.since.round };
    }
    together = together.filter(({ parting, off, on }) => !parting && !(off.isOver && on.isOver));
    for (const course of new Set(together.flatMap(({ off, on }) => [off, on]))) course.advance();
  }
  for (const { off, on } of played) for (const course of [off, on]) course.playOut();
  return played.map(({ pair, off, on, parting }) => pairingOf(pair, off, on, parting));
}
