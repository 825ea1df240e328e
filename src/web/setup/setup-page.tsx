import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { SETUP_LIMITS } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { WhatChanges } from '../lab/what-changes.tsx';
import { createMatch } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { OpenHandsSwitch } from '../play/preferences.tsx';
import { Button, ButtonLink, Failure, Loading, Notice, Page, report, TextField, useLoaded } from '../ui/index.ts';
import { draftOf, problemWith, requestOf } from './draft.ts';
import { recallDraft, rememberDraft } from './last-draft.ts';
import { SetupForm } from './setup-form.tsx';
import { Cautions, StartBar } from './start-bar.tsx';
import { useDraft } from './use-draft.ts';

export function SetupPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const { value: playable, error } = useLoaded(useCallback(() => loadPlayable(game), [game]));
  if (error) return <Failure error={error} />;
  return playable ? <Setup key={game} playable={playable} /> : <Loading />;
}

function Setup({ playable }: { playable: Playable }): ReactElement {
  const { definition, screen } = playable;
  const { draft, setDraft, notice } = useDraft(
    definition,
    () => recallDraft(definition) ?? draftOf(definition, screen.quickStart),
    screen,
  );
  const [seed, setSeed] = useScreenState('seed', z.string(), '');
  const [starting, setStarting] = useState(false);
  const problem = useMemo(() => problemWith(definition, draft), [definition, draft]);

  const change = (next: Draft): void => {
    setDraft(next);
    rememberDraft(definition, next);
  };
  const reset = (): void => {
    change(draftOf(definition, screen.quickStart));
    setSeed('');
  };
  const goOnline = (): void => {
    change(draft);
    navigate(`/online/new/${definition.id}`);
  };
  const start = (): void => {
    change(draft);
    setStarting(true);
    createMatch(definition.id, { ...requestOf(definition, draft), seed: seed.trim() || undefined })
      .then((card) => navigate(routeOf(card)), report)
      .finally(() => setStarting(false));
  };
  const shared = draft.seats.filter(({ player }) => player === 'human').length > 1;

  return (
    <Page
      title={t('Set up {title}', { title: definition.title })}
      theme={definition.id}
      tools={
        <ButtonLink variant="quiet" icon="book" to={`/rules/${definition.id}`}>
          {t('How to play')}
        </ButtonLink>
      }
    >
      {notice && <Notice {...notice} />}
      <SetupForm
        {...playable}
        draft={draft}
        onChange={change}
        extra={(rule) => <WhatChanges definition={definition} draft={draft} rule={rule} onChange={change} />}
      >
        {shared && <OpenHandsSwitch curtain={screen.curtain(draft.mode)} />}
        <TextField
          label={t('Seed, for the same deal and dice again')}
          placeholder={t('At random')}
          maxLength={SETUP_LIMITS.seedLength}
          value={seed}
          onChange={setSeed}
        />
      </SetupForm>
      <StartBar problem={problem}>
        <Cautions {...playable} draft={draft} onChange={change} />
        <Button variant="quiet" onClick={reset}>
          {t('Reset')}
        </Button>
        <Button icon="globe" onClick={goOnline}>
          {t('Online')}
        </Button>
        <Button variant="primary" size="large" icon="play" disabled={problem !== undefined || starting} onClick={start}>
          {t('Start game')}
        </Button>
      </StartBar>
    </Page>
  );
}
