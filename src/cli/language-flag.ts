import { Option } from 'commander';
import { LANGUAGES, loadLanguage } from '../catalog/languages.ts';
import type { Language } from '../kernel/index.ts';

export interface LanguageFlag {
  readonly language?: string;
}

export function languageFlag(): Option {
  return new Option('--language <code>', `what players read is in ${LANGUAGES.join(', ')} (default: en)`);
}

export const languageOf = ({ language = 'en' }: LanguageFlag): Promise<Language> => loadLanguage(language);
