import type { ReactNode } from 'react';
import type { DataRule } from '../../workshop/language/terms.ts';
import { navigate } from '../app/location.ts';
import { Button, ButtonLink, toast } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import { editRoute } from '../workshop/shelf/links.ts';
import { keep } from '../workshop/shelf/shelf.ts';
import type { Listed } from './catalogue.ts';

/** Opens a rule in the builder, if it is data or has a twin that is. */
export function RemixLink({ rule, group, builder, variant }: Listed & { variant?: 'quiet' }): ReactNode {
  const look = { size: 'small', icon: 'pencil', variant } as const;
  const named = <span className="unseen"> {rule.title}</span>;
  if (builder) {
    return (
      <ButtonLink {...look} to={builder}>
        {group === 'shelf' ? 'Edit' : 'Remix'}
        {named}
      </ButtonLink>
    );
  }
  const remix = (): void => {
    const open = (): void => navigate(editRoute(rule.game, keep(rule.data as DataRule)));
    if (attempt(open)) toast('This is your own copy, on your shelf.');
  };
  return (
    rule.data && (
      <Button {...look} onClick={remix}>
        Remix{named}
      </Button>
    )
  );
}
