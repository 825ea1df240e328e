// Only a bundler can list the catalogues, so this stands apart from language.ts, which browser tests import without one.
import { loadLanguage } from '../../catalog/languages.ts';
import { language, setLanguage } from './language.ts';
import { usePhrases } from './phrases.ts';

/** Changes nothing if the language cannot be fetched. */
export async function speak(code: string): Promise<void> {
  if (code !== new Intl.Locale(language.locale).language) setLanguage(await loadLanguage(code));
  usePhrases.setState({ code, catalogue: language.catalogue, language });
}
