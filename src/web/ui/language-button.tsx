import { Suspense, useState, type ReactElement } from 'react';
import { later } from '../app/later.ts';
import { phrase } from '../app/phrases.ts';
import { IconButton } from './button.tsx';

const LanguageDialog = later(async () => (await import('./language-menu.tsx')).LanguageDialog);

export function LanguageButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="language" label={phrase('Language')} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <LanguageDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
