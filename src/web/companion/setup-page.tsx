import { useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { anyGame, findMode, within, type GameDefinition } from '../../kernel/index.ts';
import { navigate, useHashSearch } from '../app/location.ts';
import type { Draft } from '../games/screen.ts';
import { createMatch } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { createRoom, findServer } from '../online/server.ts';
import { choiceOfQuery } from '../rules/choice.ts';
import { RulePicker } from '../rules/rule-picker.tsx';
import { draftOf, requestOf, withMode } from '../setup/draft.ts';
import { recallDraft, rememberDraft } from '../setup/last-draft.ts';
import { StartBar } from '../setup/setup-form.tsx';
import { Button, Choices, Failure, Loading, Page, report, useLoaded } from '../ui/index.ts';
import { Players } from './players.tsx';
import { loadTable, themeOf } from './tables.ts';

/** Nobody at a table is a bot. */
const ofPeople = (draft: Draft): Draft => ({
  ...draft,
  seats: draft.seats.map(({ name }) => ({ name, player: 'human' })),
});

/** What was chosen last time, with whatever a shared link says laid over it. */
async function begin(table: string, search: string): Promise<{ definition: GameDefinition; first: Draft }> {
  const definition = anyGame(await loadTable(table));
  const last = recallDraft(definition) ?? draftOf(definition, {});
  const query = new URLSearchParams(search);
  const first = within('This link', () => ({
    ...withMode(definition, last, query.get('mode') ?? last.mode),
    ...choiceOfQuery(definition.rules, query),
  }));
  return { definition, first: ofPeople(first) };
}

export function TableSetupPage(): ReactElement {
  const { table } = useParams<{ table: string }>();
  const search = useHashSearch();
  const { value, error } = useLoaded(useCallback(() => begin(table, search), [table, search]));
  if (error) return <Failure error={error} />;
  return value ? <Setup {...value} /> : <Loading />;
}

function Setup({ definition, first }: { definition: GameDefinition; first: Draft }): ReactElement {
  const { id, title, modes } = definition;
  const { value: server } = useLoaded(findServer);
  const [draft, setDraft] = useState(first);
  const [starting, setStarting] = useState(false);
  const request = requestOf(definition, draft);
  const problem = request.rules?.length === 0 ? 'Tick at least one house rule.' : undefined;
  const disabled = starting || problem !== undefined;

  const change = (next: Draft): void => {
    setDraft(ofPeople(next));
    rememberDraft(definition, ofPeople(next));
  };
  const start = (route: Promise<string>): void => {
    setStarting(true);
    route.then(navigate, report).finally(() => setStarting(false));
  };
  const withPhones = (): Promise<string> =>
    createRoom({ game: id, kind: 'table', proposal: request, name: draft.seats[0]?.name.trim() || 'Player 1' });

  return (
    <Page title={`New ${title.toLowerCase()}`} theme={themeOf(id)} width="narrow">
      <Choices
        label="Mode"
        items={modes.map((mode) => ({ value: mode.id, label: mode.title }))}
        value={draft.mode}
        onChange={(mode) => change(withMode(definition, draft, mode))}
      />
      <h2>Players, in turn order</h2>
      <Players
        mode={findMode(modes, draft.mode)}
        seats={draft.seats}
        onChange={(seats) => change({ ...draft, seats })}
      />
      <h2>House rules in use</h2>
      <RulePicker
        game={definition}
        mode={draft.mode}
        value={draft}
        linkTo={`/companion/${id}`}
        onChange={(choice, mode = draft.mode) => change({ ...withMode(definition, draft, mode), ...choice })}
      />
      <StartBar problem={problem}>
        {server && draft.seats.length > 1 && (
          <Button variant="primary" icon="people" disabled={disabled} onClick={() => start(withPhones())}>
            Start with a phone each
          </Button>
        )}
        <Button
          variant="primary"
          icon="phone"
          disabled={disabled}
          onClick={() => start(createMatch(id, request).then(routeOf))}
        >
          Start on this device
        </Button>
      </StartBar>
    </Page>
  );
}
