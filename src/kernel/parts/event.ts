import type { Game } from '../engine/game.ts';
import type { Text } from '../text/message.ts';
import type { HasMessages, Worded } from '../text/worded.ts';
import type { GameTypes, Seat } from './types.ts';

/** Something that happened, as it is stored. Its English is kept with it, so an old log reads as it always did. */
export interface GameEvent<Data extends object = object> extends HasMessages {
  readonly type: string;
  /** One sentence for the log. It is empty for an event that only drives animation or counts. */
  readonly text: string;
  readonly data: Data;
  /** Who may see it; everyone, if absent. */
  readonly audience?: readonly Seat[];
  /** The house rules that caused it, or changed a number in it. */
  readonly rules?: readonly string[];
  /** The faces of the roll that led to it. */
  readonly dice?: readonly (number | string)[];
}

export interface EventKind<T extends GameTypes, Data extends object> {
  readonly type: string;
  /** Runs only when events are being recorded. */
  word(data: Data, game: Game<T>): Text;
}

export function isEvent<T extends GameTypes, Data extends object>(
  event: GameEvent,
  kind: EventKind<T, Data>,
): event is GameEvent<Worded<Data> & object> {
  return event.type === kind.type;
}
