import { deviceLocale } from '../app/phrases.ts';

/** A moment in epoch milliseconds, as this device writes dates. */
export function when(time: number): string {
  return new Date(time).toLocaleString(deviceLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}
