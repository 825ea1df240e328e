import type { ComponentProps, ReactElement } from 'react';

/** Enter in a field, or a `type="submit"` button, calls `onSubmit`, unless a field holds a refused value. */
export function Form({
  onSubmit,
  ...form
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void }): ReactElement {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry the event out of a dialog, to a form of the page beneath.
        event.stopPropagation();
        onSubmit();
      }}
    />
  );
}
