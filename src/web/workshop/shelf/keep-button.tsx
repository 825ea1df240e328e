import type { ReactElement } from 'react';
import { t } from '../../app/language.ts';
import { Button } from '../../ui/index.ts';
import { attempt } from './attempt.ts';
import { keep, twinOf, useShelf, type ShelfFile } from './shelf.ts';

interface KeepButtonProps {
  file: ShelfFile;
  size?: 'small';
  children?: string;
}

/** Puts a copy of a file on the shelf, or says that it is there. */
export function KeepButton({ file, size, children = t('Keep on my shelf') }: KeepButtonProps): ReactElement {
  const isKept = twinOf(useShelf(), file) !== undefined;
  const add = (): void => void attempt(() => keep(file));
  return (
    <Button size={size} icon={isKept ? 'check' : 'plus'} aria-disabled={isKept} aria-live="polite" onClick={add}>
      {isKept ? t('On your shelf') : children}
    </Button>
  );
}
