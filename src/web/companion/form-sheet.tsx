import { useState, type ReactElement, type ReactNode } from 'react';
import { defaultsOf, type Controls, type Tap, type Values } from '../../companion/index.ts';
import { Button, Dialog, Notice } from '../ui/index.ts';
import { useSubmission } from './context.ts';
import { ControlFields } from './controls.tsx';

interface FormSheetProps {
  title: string;
  label: string;
  controls: Controls;
  tap: Tap;
  /** What the controls begin at. With these, only what was touched is sent, so that nobody else's change is undone. */
  current?: Values;
  onClose: () => void;
  /** Further buttons for its foot. */
  children?: ReactNode;
}

export function FormSheet({ title, label, controls, tap, current, onClose, children }: FormSheetProps): ReactElement {
  const [touched, setTouched] = useState<Values>({});
  const { submit, refusal } = useSubmission(onClose);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => {
        if (current && Object.keys(touched).length === 0) onClose();
        else submit({ ...tap, ...(!current && defaultsOf(controls)), ...touched });
      }}
      actions={
        <>
          {refusal && <Notice tone="error">{refusal}</Notice>}
          {children}
          <Button variant="primary" size="large" type="submit">
            {label}
          </Button>
        </>
      }
    >
      <ControlFields
        controls={controls}
        values={{ ...current, ...touched }}
        onChange={(changed) => setTouched({ ...touched, ...changed })}
      />
    </Dialog>
  );
}
