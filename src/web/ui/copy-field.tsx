import { useRef, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';
import { toast } from './toasts.tsx';

/** Text to pass on, such as a link, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast(t('Copied.'));
    } catch {
      // Over plain http there is no navigator.clipboard, and this deprecated call is the only way.
      toast(
        document.execCommand('copy') ? t('Copied.') : t('It is selected: copy it with your keyboard or a long press.'),
      );
    }
  };
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr auto', alignItems: 'end', gap: 8 }}>
      <TextField
        ref={input}
        label={label}
        value={value}
        readOnly
        onChange={() => undefined}
        onFocus={({ target }) => target.select()}
      />
      <Button icon="link" aria-label={t('Copy: {label}', { label })} onClick={() => void copy()}>
        {t('Copy')}
      </Button>
    </div>
  );
}
