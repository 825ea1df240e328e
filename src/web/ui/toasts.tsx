import type { ReactElement } from 'react';
import { create } from 'zustand';
import { phrase } from '../app/phrases.ts';
import { Button, IconButton } from './button.tsx';
import { Icon } from './icon.tsx';
import { messageOf } from './message-of.ts';
import styles from './toasts.module.css';

interface Toast {
  readonly text: string;
  readonly tone?: 'info' | 'error';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MOST_SHOWN = 3;
const MILLISECONDS_SHOWN = { info: 4000, error: 12_000 };

const useToasts = create<readonly Toast[]>(() => []);

function dismiss(gone: Toast): void {
  useToasts.setState((toasts) => toasts.filter((each) => each !== gone), true);
}

/** Shows a passing message. One with an action stays until it is dismissed. */
export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...options };
  useToasts.setState((toasts) => [...toasts.filter((each) => each.text !== text), added].slice(-MOST_SHOWN), true);
  if (!added.action) setTimeout(() => dismiss(added), MILLISECONDS_SHOWN[added.tone ?? 'info']);
}

/** Shows why something failed: `work().catch(report)`. */
export function report(error: unknown): void {
  toast(messageOf(error), { tone: 'error' });
}

const showOnTop = (layer: HTMLElement | null): void => void layer?.togglePopover?.(true);

export function Toasts(): ReactElement {
  const toasts = useToasts();
  return (
    <div ref={showOnTop} popover="manual" className={styles.toasts} data-react-aria-top-layer>
      {toasts.map((each) => (
        <div key={each.text} className={styles.toast} role={each.tone === 'error' ? 'alert' : 'status'}>
          {each.tone === 'error' && <Icon name="warning" />}
          <p>{each.text}</p>
          {each.action && (
            <Button
              size="small"
              variant="primary"
              onClick={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </Button>
          )}
          <IconButton icon="close" size="small" label={phrase('Dismiss')} onClick={() => dismiss(each)} />
        </div>
      ))}
    </div>
  );
}
