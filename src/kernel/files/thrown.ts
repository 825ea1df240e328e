// This needs no message library, so that the app's front page can show an error without one.
import { isMessage, type Text } from '../text/message.ts';

/** What to say in English of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The same, to be worded in any language. It goes by an error's `text`, since a class does not cross threads. */
export function causeOf(error: unknown): Text {
  const text = error instanceof Error && 'text' in error ? error.text : error;
  return isMessage(text) ? text : messageOf(error);
}
