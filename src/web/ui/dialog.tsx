import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading } from 'react-aria-components/Dialog';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { Modal, ModalOverlay } from 'react-aria-components/Modal';
import { t } from '../app/language.ts';
import { deviceLocale } from '../app/phrases.ts';
import { useOpenDialog } from './back.ts';
import { IconButton } from './button.tsx';
import styles from './dialog.module.css';
import { Form } from './form.tsx';
import { useScreen } from './guard.ts';
import { Row, Stack } from './layout.tsx';

interface LayerProps {
  title: string;
  /** Called on Escape, the close button or a tap outside. Without it, only the dialog's own buttons end it. */
  onClose?: (() => void) | undefined;
  children?: ReactNode;
}

interface DialogProps extends LayerProps {
  /** The buttons along its foot. The primary one has the focus at first. */
  actions?: ReactNode;
  /** Makes it a form, which Enter in a field or a `type="submit"` button sends. */
  onSubmit?: () => void;
  /** It came of something other than a press, so no button takes the focus. Ask `isOccupied` before opening one. */
  unasked?: boolean;
  wide?: boolean;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, onClose, actions, onSubmit, unasked, wide, children }: DialogProps): ReactElement {
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!unasked) foot.current?.querySelector<HTMLElement>('[data-variant="primary"]')?.focus();
  }, [unasked]);

  const contents = (
    <>
      <div className={styles.head}>
        <Heading slot="title">{title}</Heading>
        {onClose && <IconButton icon="close" label={t('Close')} onClick={onClose} />}
      </div>
      {children && (
        <Stack className={styles.body} tabIndex={0}>
          {children}
        </Stack>
      )}
      {actions && (
        <Row ref={foot} className={styles.foot}>
          {actions}
        </Row>
      )}
    </>
  );
  return (
    <Layer title={title} onClose={onClose} size={wide ? 'wide' : 'narrow'}>
      {onSubmit ? <Form onSubmit={onSubmit}>{contents}</Form> : contents}
    </Layer>
  );
}

/** A modal dialog that fills the window, and draws nothing of its own. */
export function FullScreen(props: LayerProps): ReactElement {
  return <Layer {...props} size="full" />;
}

function Layer({ title, onClose, size, children }: LayerProps & { size: 'narrow' | 'wide' | 'full' }): ReactElement {
  useScreen(title);
  useOpenDialog(onClose);
  return (
    <I18nProvider locale={deviceLocale()}>
      <ModalOverlay isOpen isDismissable={onClose !== undefined} onOpenChange={onClose} className={styles.backdrop}>
        <Modal className={styles.modal} data-size={size}>
          <AriaDialog
            className={styles.dialog}
            aria-label={title}
            render={(props) => <section {...props} onKeyDown={keepKey} />}
          >
            {children}
          </AriaDialog>
        </Modal>
      </ModalOverlay>
    </I18nProvider>
  );
}

/** A board's shortcuts must not hear what is typed over it. The modal itself needs Tab and Escape. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}
