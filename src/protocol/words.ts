// What the server says to a player travels as English, with its message beside it for each device to word again.
import { term, type HasMessages, type Text } from '../kernel/index.ts';

/** The message behind one field's English. English that came without one is its own id. */
export function textIn<Key extends string>(holder: HasMessages & Readonly<Record<Key, string>>, key: Key): Text {
  return holder.messages?.[key] ?? term(holder[key]);
}
