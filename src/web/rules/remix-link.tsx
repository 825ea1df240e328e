import type { ReactNode } from 'react';
import type { DataRule } from '../../workshop/language/terms.ts';
import { rich, t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { Button, ButtonLink, toast } from '../ui/index.ts';
import { attempt } from '../workshop/shelf/attempt.ts';
import { editRoute } from '../workshop/shelf/links.ts';
import { keep } from '../workshop/shelf/shelf.ts';
import type { Listed } from './catalogue.ts';

/** Opens a rule in the builder, if it is data or has a twin that is. */
export function RemixLink({ rule, group, builder, variant }: Listed & { variant?: 'quiet' }): ReactNode {
  const look = { size: 'small', icon: 'pencil', variant } as const;
  const { title } = rule;
  const words =
    group === 'shelf'
      ? rich('Edit<unseen> {title}</unseen>', { title })
      : rich('Remix<unseen> {title}</unseen>', { title });
  if (builder) {
    return (
      <ButtonLink {...look} to={builder}>
        {words}
      </ButtonLink>
    );
  }
  const remix = (): void => {
    const open = (): void => navigate(editRoute(rule.game, keep(rule.data as DataRule)));
    if (attempt(open)) toast(t('This is your own copy, on your shelf.'));
  };
  return (
    rule.data && (
      <Button {...look} onClick={remix}>
        {words}
      </Button>
    )
  );
}
