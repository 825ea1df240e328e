import { useRef, type ReactElement } from 'react';
import { SETUP_LIMITS } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Form, TextField } from '../ui/index.ts';
import { useProfile } from './profile.ts';

interface NameFieldProps {
  /** It is given a name that has been typed, when the field is left or Enter is pressed. */
  onDone?: (name: string) => void;
  onEnter?: () => void;
}

export function NameField({ onDone, onEnter }: NameFieldProps): ReactElement {
  const isEdited = useRef(false);
  const finish = (): void => {
    if (isEdited.current && nameOr('')) onDone?.(nameOr(''));
    isEdited.current = false;
  };
  return (
    <Form
      onSubmit={() => {
        finish();
        onEnter?.();
      }}
    >
      <TextField
        label={t('Your name')}
        autoComplete="nickname"
        maxLength={SETUP_LIMITS.nameLength}
        value={useProfile((profile) => profile.name)}
        onBlur={finish}
        onChange={(name) => {
          isEdited.current = true;
          useProfile.setState({ name });
        }}
      />
    </Form>
  );
}

/** The name that this device's person goes by, or `fallback` if they gave none. */
export function nameOr(fallback: string): string {
  return useProfile.getState().name.trim() || fallback;
}
