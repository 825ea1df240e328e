import { useRef, type ComponentProps, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import styles from './button.module.css';
import { spendInput } from './guard.ts';
import { Icon, type IconName } from './icon.tsx';

interface Look {
  /** A screen has one `primary` button at most. That and a `danger` button are guarded by `goAhead`. */
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'normal' | 'large';
  icon?: IconName;
  className?: string;
  children?: ReactNode;
}

function dress({ variant = 'plain', size = 'normal', icon, className = '', children, ...rest }: Look): object {
  return {
    ...rest,
    className: `${styles.button} ${className}`,
    'data-variant': variant,
    'data-size': size,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children}
      </>
    ),
  };
}

/** Takes a double press as one, and leads back to a field that shows a value which would not be used. */
function goAhead(event: MouseEvent<HTMLElement>): void {
  spendInput();
  const screen = event.currentTarget.closest('[role=dialog]') ?? document;
  const refused = screen.querySelector<HTMLElement>('[data-invalid] input:enabled');
  if (!refused) return;
  event.preventDefault();
  event.stopPropagation();
  refused.focus();
}

export function Button(props: Look & ComponentProps<'button'>): ReactElement {
  const once = props.variant === 'primary' || props.variant === 'danger';
  return <button type="button" onClickCapture={once ? goAhead : undefined} {...dress(props)} />;
}

/** A link to a route of the app, dressed as a button. */
export function ButtonLink({ to, ...props }: Look & ComponentProps<'a'> & { to: string }): ReactElement {
  return <a href={`#${to}`} {...dress(props)} />;
}

export function IconButton({
  label,
  ...props
}: ComponentProps<typeof Button> & { icon: IconName; label: string }): ReactElement {
  return <Button variant="quiet" aria-label={label} title={label} data-square {...props} />;
}

/** Asks for a file. The same file may be picked twice running. */
export function FileButton({
  accept,
  onFile,
  ...look
}: Look & { accept?: string; onFile: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
