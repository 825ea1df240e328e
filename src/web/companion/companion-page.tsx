import type { ComponentType, ReactElement } from 'react';
import { byRule } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { listMatches } from '../match/local/index.ts';
import { isQuickHack, routeOf } from '../match/route.ts';
import { listTickets } from '../online/memory.ts';
import { api, routeOfRoom } from '../online/server.ts';
import { ButtonLink, Card, Page, Stack, useLoaded, when, type IconName } from '../ui/index.ts';
import styles from './setup-page.module.css';
import { ANY_TABLE, cardOf, TABLE_CARDS, themeOf } from './tables.ts';

/** Buttons that use one house rule at once, with no table to set up. */
const SHORTCUTS = byRule(
  import.meta.glob<ComponentType>('../../games/*/rules/*/table-screen.shortcut.tsx', {
    eager: true,
    import: 'default',
  }),
);

const MOST_LISTED = 3;

interface Evening {
  readonly route: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly at: number;
  readonly icon: IconName;
}

async function onThisDevice(): Promise<Evening[]> {
  const cards = (await listMatches()).filter((card) => isTable(card.game) && !isQuickHack(card));
  return cards.map((card) => ({ ...card, route: routeOf(card), at: card.updated, icon: 'phone' }));
}

async function onTheServer(): Promise<Evening[]> {
  const rooms = (await api.summaries(listTickets())).filter(
    ({ kind, stage }) => kind === 'table' && stage === 'playing',
  );
  return rooms.map((room) => ({ ...room, route: routeOfRoom(room.code), at: room.usedAt, icon: 'globe' }));
}

const isTable = (game: string): boolean => game === ANY_TABLE || cardOf(game) !== undefined;

export function CompanionPage(): ReactElement {
  const { value: local = [] } = useLoaded(onThisDevice);
  const { value: remote = [] } = useLoaded(onTheServer);
  const latest = [...local, ...remote].toSorted((a, b) => b.at - a.at).slice(0, MOST_LISTED);
  return (
    <Page
      title={t('Table companion')}
      width="narrow"
      lead={t('Your house rules, tokens, timer and referee, at a real table.')}
    >
      <Stack>
        {latest.map(({ route, game, names, at, icon }) => (
          <ButtonLink key={route} className={styles.resume} data-theme={themeOf(game)} icon={icon} to={route}>
            <span>
              {t('Carry on with {names}', { names })}
              <small>{[inWords(cardOf(game)?.title ?? ''), when(at)].filter(Boolean).join(' · ')}</small>
            </span>
          </ButtonLink>
        ))}
        {[...SHORTCUTS].map(([id, Shortcut]) => (
          <Shortcut key={id} />
        ))}
      </Stack>
      <Card>
        <h2>{t('Any game on your shelf')}</h2>
        <p>{t('Keep your group’s house rules in a book, and bring them to the table.')}</p>
        <ButtonLink variant="primary" icon="book" to="/books">
          {t('Rulebooks')}
        </ButtonLink>
      </Card>
      {TABLE_CARDS.map(({ id, title, text, fresh, theme }) => (
        <Card key={id} data-theme={theme}>
          <h2>{inWords(title)}</h2>
          <p>{inWords(text)}</p>
          <ButtonLink variant="primary" icon="plus" to={`/companion/${id}`}>
            {inWords(fresh)}
          </ButtonLink>
        </Card>
      ))}
      <small>
        {t(
          'This is an unofficial aid for people who own those games. It holds only the fan rules, in our own words, and nothing from either box.',
        )}
      </small>
    </Page>
  );
}
