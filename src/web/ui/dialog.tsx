import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './button.tsx';
import styles from './dialog.module.css';
import { useScreen } from './guard.ts';
import { Row, Stack } from './layout.tsx';

interface DialogProps {
  title: string;
  /** Called on Escape, the close button or a tap outside. Without it, only the dialog's own buttons end it. */
  onClose?: () => void;
  /** The buttons along its foot. */
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactElement {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-variant="primary"]')?.focus();
    return () => dialog?.close();
  }, []);
  useScreen(title);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-wide={wide}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // A browser lets a second Escape close a dialog whatever the page says.
      onClose={({ target, currentTarget }) =>
        target === currentTarget && currentTarget.isConnected && !currentTarget.open && currentTarget.showModal()
      }
      onClick={({ target, currentTarget }) => target === currentTarget && onClose?.()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </div>
      {children && (
        <Stack className={styles.body} tabIndex={0}>
          {children}
        </Stack>
      )}
      {actions && <Row className={styles.foot}>{actions}</Row>}
    </dialog>
  );
}
