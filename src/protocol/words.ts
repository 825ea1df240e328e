// What the server says to a player travels as English, with its message beside it for each device to word again.
import { english, InputError, messageOf, term, type HasMessages, type Text } from '../kernel/index.ts';

/** Bad input whose cause can be worded in any language. */
export class Explained extends InputError {
  constructor(readonly text: Text) {
    super(english(text));
  }
}

/** What to tell a player of anything that was thrown. */
export function causeOf(error: unknown): Text {
  return error instanceof Explained ? error.text : messageOf(error);
}

/** The message behind one field's English. English that came without one is its own id. */
export function textIn<Key extends string>(holder: HasMessages & Readonly<Record<Key, string>>, key: Key): Text {
  return holder.messages?.[key] ?? term(holder[key]);
}
