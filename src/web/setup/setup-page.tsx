import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { SETUP_LIMITS } from '../../kernel/index.ts';
import { navigate, useHashSearch } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { WhatChanges } from '../lab/what-changes.tsx';
import { createMatch } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { OpenHandsSwitch } from '../play/preferences.tsx';
import {
  Button,
  ButtonLink,
  Failure,
  Loading,
  messageOf,
  Notice,
  Page,
  report,
  TextField,
  useLoaded,
} from '../ui/index.ts';
import { draftOf, problemWith, requestOf } from './draft.ts';
import { recallDraft, rememberDraft } from './last-draft.ts';
import { withLink } from './link.ts';
import { SetupForm, StartBar } from './setup-form.tsx';

export function SetupPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const { value: playable, error } = useLoaded(useCallback(() => loadPlayable(game), [game]));
  const query = useHashSearch();
  if (error) return <Failure error={error} />;
  return playable ? <Setup key={game} playable={playable} query={query} /> : <Loading />;
}

/** What was chosen last time, with whatever the link says laid over it. A bad link changes nothing. */
function startingPoint(playable: Playable, query: string): { query: string; draft: Draft; linkProblem?: string } {
  const draft = recallDraft(playable.definition) ?? draftOf(playable.definition, playable.screen.quickStart);
  try {
    return { query, draft: withLink(playable, draft, new URLSearchParams(query)) };
  } catch (error) {
    return { query, draft, linkProblem: messageOf(error) };
  }
}

function Setup({ playable, query }: { playable: Playable; query: string }): ReactElement {
  const { definition, screen } = playable;
  const [state, setState] = useState(() => startingPoint(playable, query));
  if (query !== '' && query !== state.query) setState(startingPoint(playable, query));
  const { draft, linkProblem } = state;
  const [seed, setSeed] = useState('');
  const [starting, setStarting] = useState(false);
  const problem = useMemo(() => problemWith(definition, draft), [definition, draft]);

  const change = (next: Draft): void => {
    // The link no longer says what the page shows, and a reload must not bring it back.
    if (query) navigate(`/new/${definition.id}`, { replace: true });
    setState({ query: '', draft: next });
    rememberDraft(definition, next);
  };
  const start = (): void => {
    setStarting(true);
    createMatch(definition.id, { ...requestOf(definition, draft), seed: seed.trim() || undefined })
      .then((card) => navigate(routeOf(card)), report)
      .finally(() => setStarting(false));
  };
  const shared = draft.seats.filter(({ player }) => player === 'human').length > 1;

  return (
    <Page
      title={`Set up ${definition.title}`}
      theme={definition.id}
      tools={
        <ButtonLink variant="quiet" icon="book" to={`/rules/${definition.id}`}>
          How to play
        </ButtonLink>
      }
    >
      {linkProblem && <Notice tone="error">{linkProblem}</Notice>}
      <SetupForm
        {...playable}
        draft={draft}
        onChange={change}
        extra={(rule) => <WhatChanges definition={definition} draft={draft} rule={rule} />}
      >
        {shared && screen.curtain(draft.mode) === 'optional' && <OpenHandsSwitch />}
        <TextField
          label="Seed, for the same deal and dice again"
          placeholder="At random"
          maxLength={SETUP_LIMITS.seedLength}
          value={seed}
          onChange={setSeed}
        />
      </SetupForm>
      <StartBar problem={problem}>
        <Button variant="quiet" onClick={() => change(draftOf(definition, screen.quickStart))}>
          Reset
        </Button>
        <ButtonLink icon="globe" to={`/online/new/${definition.id}?${query}`}>
          Online
        </ButtonLink>
        <Button variant="primary" size="large" icon="play" disabled={problem !== undefined || starting} onClick={start}>
          Start game
        </Button>
      </StartBar>
    </Page>
  );
}
