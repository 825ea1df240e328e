import type { ReactElement } from 'react';
import { SETUP_LIMITS } from '../../kernel/index.ts';
import { TextField } from '../ui/index.ts';
import { useProfile } from './profile.ts';

/** `onDone` is given the name when the field is left, unless it is blank. */
export function NameField({ onDone }: { onDone?: (name: string) => void }): ReactElement {
  return (
    <TextField
      label="Your name"
      autoComplete="nickname"
      maxLength={SETUP_LIMITS.nameLength}
      value={useProfile((profile) => profile.name)}
      onBlur={() => nameOr('') && onDone?.(nameOr(''))}
      onChange={(name) => useProfile.setState({ name })}
    />
  );
}

/** The name that this device's person goes by, or `fallback` if they gave none. */
export function nameOr(fallback: string): string {
  return useProfile.getState().name.trim() || fallback;
}
