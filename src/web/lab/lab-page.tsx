import { useCallback, useEffect, useMemo, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { SETUP_LIMITS, type SeatSetup } from '../../kernel/index.ts';
import { probeFor } from '../../lab/probes/index.ts';
import { t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { GAMES } from '../games/index.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { BOT_SEAT, draftOf, problemWith } from '../setup/draft.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import { Cautions, StartBar } from '../setup/start-bar.tsx';
import { useDraft } from '../setup/use-draft.ts';
import { Button, Choices, Dialog, Failure, Loading, Notice, Page, useLoaded } from '../ui/index.ts';
import { Answer } from './answer.tsx';
import { labRequest } from './question.ts';
import { warmUp } from './runner.ts';
import { TwoSets } from './two-sets.tsx';
import { WhatChanges } from './what-changes.tsx';

/** The link may name a mode, rules and a map as a set-up link does, and how many `players`; `run` starts the games at once. */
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

function withPlayers(draft: Draft, players: string | null): Draft {
  const count = Math.min(Math.trunc(Number(players)), SETUP_LIMITS.seats);
  return count > 0 ? { ...draft, seats: Array<SeatSetup>(count).fill(BOT_SEAT) } : draft;
}

function Lab({ playable, first }: { playable: Playable; first: Draft }): ReactElement {
  const { definition, screen } = playable;
  const query = useQuery();
  const { draft, setDraft, notice } = useDraft(definition, () => withPlayers(first, query.get('players')), screen);
  const runsAtOnce = query.has('run') && notice?.tone !== 'error';
  const [isRunning, setRunning] = useScreenState(`running:${definition.id}`, z.boolean(), runsAtOnce);
  const [isComparing, setComparing] = useScreenState(`comparing:${definition.id}`, z.boolean(), false);
  useEffect(() => warmUp(definition.id), [definition]);
  const problem = useMemo(() => problemWith(definition, draft), [definition, draft]);
  return (
    <Page
      title={t('Balance lab')}
      lead={t(
        'Set a game up and let bots play it hundreds of times. To measure one house rule, press “What does this change?” beside it.',
      )}
      theme={definition.id}
      tools={
        <Button variant="quiet" disabled={problem !== undefined} onClick={() => setComparing(true)}>
          {t('Compare rule sets')}
        </Button>
      }
    >
      {notice && <Notice {...notice} />}
      <Choices
        label={t('Game')}
        items={GAMES.map(({ id, title }) => ({ value: id, label: title }))}
        value={definition.id}
        onChange={(id) => navigate(`/lab/${id}`, { replace: true })}
      />
      <SetupForm
        {...playable}
        people={false}
        draft={draft}
        onChange={setDraft}
        extra={(rule) => <WhatChanges definition={definition} draft={draft} rule={rule} onChange={setDraft} />}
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
          {t('Measure this set-up')}
        </Button>
      </StartBar>
      {isRunning && (
        <Dialog wide title={t('{title} in the lab', { title: definition.title })} onClose={() => setRunning(false)}>
          <Cautions {...playable} draft={draft} onChange={setDraft} />
          <Answer definition={definition} question={{ kind: 'setup', request: labRequest(definition, draft) }} />
        </Dialog>
      )}
      {isComparing && (
        <Dialog wide title={t('Two rule sets')} onClose={() => setComparing(false)}>
          <TwoSets {...playable} draft={draft} />
        </Dialog>
      )}
    </Page>
  );
}
