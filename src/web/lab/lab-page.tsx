import { useCallback, useMemo, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { probeFor } from '../../lab/probes/index.ts';
import { navigate, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { GAMES } from '../games/index.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { draftOf, problemWith } from '../setup/draft.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import { Cautions, StartBar } from '../setup/start-bar.tsx';
import { useDraft } from '../setup/use-draft.ts';
import { Button, Choices, Dialog, Failure, Loading, Notice, Page, useLoaded } from '../ui/index.ts';
import { SetupStudy } from './setup-study.tsx';
import { WhatChanges } from './what-changes.tsx';

/** The link may name a mode, rules and a map as a set-up link does, and `run` starts the games at once. */
export function LabPage(): ReactElement {
  const { game = GAMES[0]?.id ?? '' } = useParams<{ game?: string }>();
  const { value, error } = useLoaded(
    useCallback(async () => {
      const playable = await loadPlayable(game);
      const { definition } = playable;
      const seats = Array<'heuristic'>(definition.modes[0].seats.default).fill('heuristic');
      return { playable, first: draftOf(definition, { seats, settings: (await probeFor(definition.id))?.fairDeal }) };
    }, [game]),
  );
  if (error) return <Failure error={error} />;
  return value ? <Lab key={game} {...value} /> : <Loading />;
}

function Lab({ playable, first }: { playable: Playable; first: Draft }): ReactElement {
  const { definition, screen } = playable;
  const { draft, setDraft, notice } = useDraft(definition, () => first, screen);
  const runsAtOnce = useQuery().has('run') && notice?.tone !== 'error';
  const [isRunning, setRunning] = useScreenState(`running:${definition.id}`, z.boolean(), runsAtOnce);
  const problem = useMemo(() => problemWith(definition, draft), [definition, draft]);
  return (
    <Page
      title="Balance lab"
      lead="Set a game up and let bots play it hundreds of times. To measure one house rule, press “What does this change?” beside it."
      theme={definition.id}
    >
      {notice && <Notice {...notice} />}
      <Choices
        label="Game"
        items={GAMES.map(({ id, title }) => ({ value: id, label: title }))}
        value={definition.id}
        onChange={(id) => navigate(`/lab/${id}`, { replace: true })}
      />
      <SetupForm
        {...playable}
        people={false}
        draft={draft}
        onChange={setDraft}
        extra={(rule) => <WhatChanges definition={definition} draft={draft} rule={rule} />}
      />
      <StartBar problem={problem}>
        <Cautions {...playable} draft={draft} onChange={setDraft} />
        <Button
          variant="primary"
          size="large"
          icon="flask"
          disabled={problem !== undefined}
          onClick={() => setRunning(true)}
        >
          Measure this set-up
        </Button>
      </StartBar>
      {isRunning && (
        <Dialog wide title={`${definition.title} in the lab`} onClose={() => setRunning(false)}>
          <Cautions {...playable} draft={draft} onChange={setDraft} />
          <SetupStudy definition={definition} draft={draft} />
        </Dialog>
      )}
    </Page>
  );
}
