import type { ReactElement } from 'react';
import { capitalised } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { speak } from '../app/speak.ts';
import { browsersLanguage, LANGUAGE_CODES, useChosenLanguage, usePhrases } from '../app/phrases.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Row } from './layout.tsx';
import { toast } from './toasts.tsx';

const ownName = (code: string): string =>
  capitalised(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);

async function choose(code: string): Promise<void> {
  try {
    await speak(code);
    // To choose the browser's language is to follow the browser again.
    useChosenLanguage.setState({ code: code === browsersLanguage() ? undefined : code });
  } catch {
    toast(t('That language could not be fetched. Check the connection, and reload.'), { tone: 'error' });
  }
}

export const translationsNote = (): string =>
  t('The translations are model-made, and not yet checked by native speakers.');

/** Buttons, not a list to arrow through, since each choice fetches a language and draws the app afresh. */
export function LanguageChoices({ onChosen }: { onChosen?: () => void }): ReactElement {
  const shown = usePhrases(({ code }) => code);
  return (
    <>
      <Row role="group" aria-label={t('Language')}>
        {LANGUAGE_CODES.map((code) => (
          <Button
            key={code}
            lang={code}
            icon={code === shown ? 'check' : undefined}
            aria-pressed={code === shown}
            onClick={() => void choose(code).then(onChosen)}
          >
            {ownName(code)}
          </Button>
        ))}
      </Row>
      <small>{translationsNote()}</small>
    </>
  );
}

export function LanguageDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title={t('Language')} onClose={onClose}>
      <LanguageChoices onChosen={onClose} />
    </Dialog>
  );
}
