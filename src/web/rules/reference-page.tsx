import { useMemo, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import type { RuleInfo } from '../../kernel/index.ts';
import type { DataRule } from '../../workshop/language/terms.ts';
import { t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { GAMES } from '../games/index.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { TryIt } from '../learn/try-it.tsx';
import { ButtonLink, Choices, Failure, Loading, Notice, Page, Stack, TextField, useLoaded } from '../ui/index.ts';
import { setOfRule, setUpRoute } from '../workshop/shelf/links.ts';
import { useShelf } from '../workshop/shelf/shelf.ts';
import { catalogueOf } from './catalogue.ts';
import { RuleBook } from './rule-book.tsx';

const loadAll = (): Promise<Playable[]> => Promise.all(GAMES.map(({ id }) => loadPlayable(id)));

/** The set-up with one rule on. */
function routeWith({ game, id, modes, data }: RuleInfo): string {
  if (data) return setUpRoute(setOfRule(data as DataRule));
  return `/new/${game}?rules=${id}${modes ? `&mode=${modes[0]}` : ''}`;
}

export function ReferencePage(): ReactElement {
  const game = useParams<{ game?: string }>().game?.toLowerCase() ?? '';
  const params = useQuery();
  const [query, setQuery] = useScreenState('search', z.string(), params.get('q') ?? '');
  const { value: loaded, error } = useLoaded(loadAll);
  const shelf = useShelf();
  const playables = useMemo(
    () => loaded?.map((playable) => ({ ...playable, listed: catalogueOf(playable.definition, shelf) })),
    [loaded, shelf],
  );
  if (error) return <Failure error={error} />;
  if (!playables) return <Loading />;

  const chosen = playables.find(({ definition }) => definition.id === game);
  const shown = chosen ? [chosen] : playables;
  const wanted = params.get('rule')?.toLowerCase();
  const known = shown.some(({ listed, screen }) =>
    [...listed.map(({ rule }) => rule), ...screen.basics()].some(({ id }) => id === wanted),
  );

  return (
    <Page
      title={t('Rule reference')}
      lead={t('Search by any word, or by the heading that a rule has in the fan documents.')}
      theme={chosen?.definition.id}
      width="narrow"
    >
      <Stack>
        <TextField
          label={t('Search the rules')}
          hideLabel
          type="search"
          placeholder={t('Search the rules')}
          value={query}
          onChange={setQuery}
        />
        <Choices
          label={t('Game')}
          hideLabel
          items={[
            { value: '', label: t('Every game') },
            ...GAMES.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          value={chosen?.definition.id ?? ''}
          onChange={(id) => navigate(`/rules/${id}`, { replace: true })}
        />
        {wanted && !known && <Notice tone="error">{t('There is no rule “{wanted}” here.', { wanted })}</Notice>}
      </Stack>
      {shown.map(({ definition, screen, listed }) => (
        <Stack key={definition.id} data-theme={definition.id}>
          <h2>{definition.title}</h2>
          <RuleBook
            rules={listed}
            basics={screen.basics()}
            query={query}
            opened={wanted}
            extra={({ rule }) => (
              <>
                <TryIt rule={rule} />
                <ButtonLink size="small" icon="play" to={routeWith(rule)}>
                  {t('Play with this rule')}
                </ButtonLink>
              </>
            )}
          />
        </Stack>
      ))}
    </Page>
  );
}
