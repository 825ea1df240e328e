import { lazy, type ComponentType } from 'react';
import { phrase, usePhrases } from './phrases.ts';

/** Fetches what the front page does without: the message library, and the rest of the language's catalogue. */
export async function wholeLanguage(): Promise<void> {
  const { speak } = await import('./speak.ts');
  // Screens that are partly in English are better than none.
  await speak(usePhrases.getState().code).catch(() => undefined);
}

/** A part of the app that is fetched, with its words, when it is first shown. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => {
    const [component] = await Promise.all([load(), wholeLanguage()]).catch((cause: unknown) => {
      const reason = phrase('It could not be fetched: the connection is down, or Overrule has been updated. Reload.');
      throw new Error(reason, { cause });
    });
    return { default: component };
  });
}
