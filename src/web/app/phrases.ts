// The little of the device's language that the front page needs. It has no message library, so its messages hold
// nothing but `{blanks}`. Every other page uses language.ts.
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { byLanguage } from '../../catalog/by-language.ts';
import type { Catalogue, Language } from '../../kernel/index.ts';
import { remembered } from './remembered.ts';

const FRONT = byLanguage(import.meta.glob<Catalogue>('../../locales/*.po', { query: '?front', import: 'default' }));

export const LANGUAGE_CODES: readonly string[] = ['en', ...Object.keys(FRONT)];

/** The language that was chosen on this device. With none, the browser's is followed. */
export const useChosenLanguage: UseBoundStore<StoreApi<{ code?: string }>> = remembered(
  'overrule-language',
  1,
  (stored): { code?: string } => ({ code: LANGUAGE_CODES.find((code) => code === stored.code) }),
);

export interface Phrases {
  readonly code: string;
  readonly catalogue: Catalogue;
  /** The whole language, once a page has needed it. */
  readonly language?: Language;
}

/** The language on show, which is English if the one that is wanted could not be fetched. */
export const usePhrases: UseBoundStore<StoreApi<Phrases>> = create((): Phrases => ({ code: 'en', catalogue: {} }));

const codeOf = (tag: string): string => new Intl.Locale(tag).language;

export const browsersLanguage = (): string =>
  navigator.languages.map(codeOf).find((code) => LANGUAGE_CODES.includes(code)) ?? 'en';

/** The language on show, as this browser's region writes its numbers and dates, such as `fr-CA`. */
export function deviceLocale(): string {
  const { code } = usePhrases.getState();
  return navigator.languages.find((tag) => codeOf(tag) === code) ?? code;
}

export async function loadPhrases(): Promise<void> {
  const code = useChosenLanguage.getState().code ?? browsersLanguage();
  const catalogue = await FRONT[code]?.().catch(() => undefined);
  if (catalogue) usePhrases.setState({ code, catalogue });
}

/** `t`, for what the front page loads. */
export function phrase(english: string, params: Readonly<Record<string, string | number>> = {}): string {
  const { catalogue } = usePhrases.getState();
  const pattern = Object.hasOwn(catalogue, english) ? catalogue[english] : undefined;
  return (pattern ?? english).replace(/\{(\w+)\}/g, (blank, name: string) => String(params[name] ?? blank));
}
