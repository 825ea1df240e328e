import { lazy, Suspense, useState, type ReactElement } from 'react';
import type { View, Viewer } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { dataRulesIn } from '../../play/data-rules.ts';
import { Button, Dialog, IconButton, Loading } from '../../ui/index.ts';
import type { InspectorProps } from './inspector.tsx';

const Inspector = lazy(async () => ({ default: (await import('./inspector.tsx')).Inspector }));

interface ButtonProps extends Pick<InspectorProps, 'source'> {
  readonly view: View;
  /** Whose secrets may be shown; the view's, if absent. */
  readonly viewer?: Viewer;
  /** For a header or a bar. */
  readonly look?: 'icon' | 'small';
}

/** Opens the inspector, in a game that has a data rule. */
export function InspectorButton({ view, viewer = view.viewer, source, look }: ButtonProps): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (dataRulesIn(view).length === 0) return null;
  const label = t('Inspect the workshop’s rules');
  const open = (): void => setOpen(true);
  return (
    <>
      {look === 'icon' ? (
        <IconButton icon="search" label={label} onClick={open} />
      ) : (
        <Button icon="search" size={look} onClick={open}>
          {look ? t('Inspect') : label}
        </Button>
      )}
      {isOpen && (
        <Dialog wide title={t('Inspector')} onClose={() => setOpen(false)}>
          <Suspense fallback={<Loading />}>
            <Inspector source={source} viewer={viewer} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
