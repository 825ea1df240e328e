import { useState, type ReactElement } from 'react';
import { navigate } from '../app/location.ts';
import { listMatches } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { Button, ButtonLink, Card, Page, report, Stack, useLoaded } from '../ui/index.ts';
import { TABLE_CARDS } from './tables.ts';

export function CompanionPage(): ReactElement {
  const { value: stored = [] } = useLoaded(listMatches);
  const [opening, setOpening] = useState(false);
  const hack = (): void => {
    setOpening(true);
    import('./quick-hack.ts')
      .then(({ quickHack }) => quickHack())
      .then(navigate, report)
      .finally(() => setOpening(false));
  };
  return (
    <Page title="Table companion" width="narrow" lead="Tokens, timer and referee for a table that plays the fan rules.">
      <Stack>
        <Button variant="primary" size="large" icon="terminal" disabled={opening} onClick={hack}>
          Hack a terminal now
        </Button>
      </Stack>
      {TABLE_CARDS.map(({ id, title, text, theme }) => {
        const last = stored.find(({ game }) => game === id);
        return (
          <Card key={id} data-theme={theme}>
            <h2>{title}</h2>
            <p>{text}</p>
            <ButtonLink variant="primary" icon="plus" to={`/companion/${id}`}>
              New {title.toLowerCase()}
            </ButtonLink>
            {last && (
              <ButtonLink icon="play" to={routeOf(last)}>
                Carry on with {last.names.join(', ')}
              </ButtonLink>
            )}
          </Card>
        );
      })}
      <small>
        This is an unofficial aid for people who own those games. It holds only the fan rules, in our own words, and
        nothing from either box.
      </small>
    </Page>
  );
}
