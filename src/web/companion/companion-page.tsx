import type { ComponentType, ReactElement } from 'react';
import { byRule } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { listMatches } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { ButtonLink, Card, Page, Stack, useLoaded } from '../ui/index.ts';
import { TABLE_CARDS } from './tables.ts';

/** Buttons that use one house rule at once, with no table to set up. */
const SHORTCUTS = byRule(
  import.meta.glob<ComponentType>('../../games/*/rules/*/table-screen.shortcut.tsx', {
    eager: true,
    import: 'default',
  }),
);

export function CompanionPage(): ReactElement {
  const { value: stored = [] } = useLoaded(listMatches);
  return (
    <Page
      title={t('Table companion')}
      width="narrow"
      lead={t('Tokens, timer and referee for a table that plays the fan rules.')}
    >
      <Stack>
        {[...SHORTCUTS].map(([id, Shortcut]) => (
          <Shortcut key={id} />
        ))}
      </Stack>
      {TABLE_CARDS.map(({ id, title, text, theme }) => {
        const last = stored.find(({ game }) => game === id);
        return (
          <Card key={id} data-theme={theme}>
            <h2>{title}</h2>
            <p>{text}</p>
            <ButtonLink variant="primary" icon="plus" to={`/companion/${id}`}>
              {t('New {title}', { title: title.toLowerCase() })}
            </ButtonLink>
            {last && (
              <ButtonLink icon="play" to={routeOf(last)}>
                {t('Carry on with {names}', { names: last.names.join(', ') })}
              </ButtonLink>
            )}
          </Card>
        );
      })}
      <small>
        {t(
          'This is an unofficial aid for people who own those games. It holds only the fan rules, in our own words, and nothing from either box.',
        )}
      </small>
    </Page>
  );
}
