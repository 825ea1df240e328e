import { findName, Language, sourceLanguage, type Catalogue } from '../kernel/index.ts';
import { byLanguage } from './by-language.ts';

const CATALOGUES = byLanguage(import.meta.glob<Catalogue>('../locales/*.po', { import: 'default' }));

export const LANGUAGES: readonly string[] = ['en', ...Object.keys(CATALOGUES)];

export async function loadLanguage(name: string): Promise<Language> {
  const code = findName('language', name, LANGUAGES);
  const catalogue = await CATALOGUES[code]?.();
  return catalogue ? new Language(code, catalogue) : sourceLanguage;
}
