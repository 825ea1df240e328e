import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { anyGame, findMode, type GameDefinition } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { useBrought } from '../book/book-picker.tsx';
import type { Draft } from '../games/screen.ts';
import { createMatch } from '../match/local/index.ts';
import { named } from '../match/named.ts';
import { routeOf } from '../match/route.ts';
import { createRoom, findServer } from '../online/server.ts';
import { RulePicker } from '../rules/rule-picker.tsx';
import { draftOf, problemWith, requestOf, withMode } from '../setup/draft.ts';
import { recallDraft, rememberDraft } from '../setup/last-draft.ts';
import { StartBar } from '../setup/start-bar.tsx';
import { useDraft } from '../setup/use-draft.ts';
import { Button, Choices, Failure, Loading, Notice, Page, report, useLoaded } from '../ui/index.ts';
import { recallPast } from './evenings.ts';
import { Players } from './players.tsx';
import { cardOf, loadTable, themeOf } from './tables.ts';

/** Nobody at a table is a bot. */
const ofPeople = (draft: Draft): Draft => ({
  ...draft,
  seats: draft.seats.map(({ name }) => ({ name, player: 'human' })),
});

export function TableSetupPage(): ReactElement {
  const { table } = useParams<{ table: string }>();
  const { value, error } = useLoaded(useCallback(() => loadTable(table), [table]));
  if (error) return <Failure error={error} />;
  return value ? <Setup key={table} table={anyGame(value)} /> : <Loading />;
}

function Setup({ table }: { table: GameDefinition }): ReactElement {
  // A table's own rules are kept in rulebooks, and not on the workshop's shelf.
  const definition = useMemo(() => ({ ...table, workshop: undefined }), [table]);
  const { book, picker, addTo } = useBrought(table);
  const { id, modes } = definition;
  const { value: server } = useLoaded(findServer);
  const { draft, setDraft, notice } = useDraft(definition, () =>
    ofPeople(recallDraft(definition) ?? draftOf(definition, {})),
  );
  const [starting, setStarting] = useState(false);
  const brought = addTo(requestOf(definition, draft));
  const request = { ...brought, settings: { ...brought.settings, past: recallPast(table, book?.id) } };
  const problem = request.rules?.length === 0 ? t('Tick at least one house rule.') : problemWith(definition, draft);
  const disabled = starting || problem !== undefined;

  const change = (next: Draft): void => {
    setDraft(ofPeople(next));
    rememberDraft(definition, ofPeople(next));
  };
  const start = (route: Promise<string>): void => {
    change(draft);
    setStarting(true);
    route.then(navigate, report).finally(() => setStarting(false));
  };
  const withPhones = (): Promise<string> =>
    createRoom({
      game: id,
      kind: 'table',
      proposal: named(request),
      name: draft.seats[0]?.name.trim() || t('Player {seat}', { seat: 1 }),
    });

  return (
    <Page
      title={inWords(cardOf(id)?.fresh ?? (book?.game || (book?.title ?? t('Start a table'))))}
      theme={themeOf(id)}
      width="narrow"
    >
      {notice && <Notice {...notice} />}
      {modes.length > 1 && (
        <Choices
          label={t('Mode')}
          items={modes.map((mode) => ({ value: mode.id, label: mode.title }))}
          value={draft.mode}
          onChange={(mode) => change(withMode(definition, draft, mode))}
        />
      )}
      <h2>{t('Players, in turn order')}</h2>
      <Players
        mode={findMode(modes, draft.mode)}
        seats={draft.seats}
        onChange={(seats) => change({ ...draft, seats })}
      />
      <h2>{t('House rules in use')}</h2>
      {picker}
      {definition.rules.length > 0 && (
        <RulePicker
          game={definition}
          mode={draft.mode}
          value={draft}
          linkTo={`/companion/${id}`}
          onChange={(choice, mode = draft.mode) => change({ ...withMode(definition, draft, mode), ...choice })}
        />
      )}
      <StartBar problem={problem}>
        {server && Math.min(draft.seats.length, findMode(modes, draft.mode).seats.max) > 1 && (
          <Button variant="primary" icon="people" disabled={disabled} onClick={() => start(withPhones())}>
            {t('Start with a phone each')}
          </Button>
        )}
        <Button
          variant="primary"
          icon="phone"
          disabled={disabled}
          onClick={() => start(createMatch(id, request).then(routeOf))}
        >
          {t('Start on this device')}
        </Button>
      </StartBar>
    </Page>
  );
}
