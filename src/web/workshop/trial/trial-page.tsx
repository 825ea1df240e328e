import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { BASE, type OptionRequest, type Rule } from '../../../kernel/index.ts';
import type { Found } from '../../../lab/moments/index.ts';
import { inWords, t } from '../../app/language.ts';
import { navigate, useQuery } from '../../app/location.ts';
import { useScreenState } from '../../app/screen-state.ts';
import { loadPlayable, type Playable } from '../../games/load.ts';
import { namesOf } from '../../games/words.ts';
import { TWEAKS, WhatChanges } from '../../lab/what-changes.tsx';
import { SceneStage } from '../../learn/scene-stage.tsx';
import { useTake } from '../../learn/use-take.ts';
import { findMoment } from '../../match/local/index.ts';
import { StoppedNotice } from '../../play/stopped-notice.tsx';
import { Button, Dialog, Failure, Loading, useLoaded } from '../../ui/index.ts';
import { InspectorButton } from './inspector-button.tsx';
import { Clause } from './inspector.tsx';
import { readTrialQuery } from './query.ts';
import { playedFrom, sceneOf } from './scene.ts';
import styles from './trial.module.css';

interface Prepared extends Found {
  readonly playable: Playable;
  /** Without one, the base numbers are tried. */
  readonly rule?: Rule;
  readonly options?: OptionRequest;
  readonly back?: string;
}

async function prepare(game: string, query: URLSearchParams, take: number): Promise<Prepared> {
  const { own, options, back } = readTrialQuery(query);
  const playable = await loadPlayable(game, own);
  const { definition } = playable;
  const rule = own && definition.rules.at(-1);
  const found = await findMoment(definition.id, { rule: rule?.id ?? BASE, own, options, take });
  return { playable, rule, options, back, ...found };
}

const TAKE = z.int().check(z.nonnegative());

/** "Try it" for a data rule or for base numbers: a moment is found for it in a game between bots. */
export function TrialPage(): ReactElement {
  const { game = '' } = useParams();
  const query = useQuery();
  const [take, setTake] = useScreenState('moment', TAKE, 0);
  const { value, error } = useLoaded(useCallback(() => prepare(game, query, take), [game, query, take]));
  if (error) return <Failure error={error} />;
  if (!value) return <Loading>{t('Bots are looking for a moment at which it acts…')}</Loading>;
  return <Trial {...value} onAnother={() => setTake(take + 1)} />;
}

function Trial(props: Prepared & { onAnother: () => void }): ReactElement {
  const { playable, rule, options, back, moment, isFound, trouble, onAnother } = props;
  const { definition } = playable;
  const scene = useMemo(() => sceneOf(definition, moment), [definition, moment]);
  const take = useTake(playable, scene);
  const { on, own, rehearsal } = take;
  const { view, log } = take.moment;
  const [isExplaining, setExplaining] = useState(!isFound && trouble?.clauses.length !== 0);
  const subject = rule ?? TWEAKS;

  const words =
    own !== undefined ? (
      <p>
        {t(
          'You are {name}, and bots play the rest, {on, select, true {with} other {without}} the rule. Nothing is saved.',
          { name: namesOf(view, own), on },
        )}
      </p>
    ) : !isFound && trouble ? (
      <p>
        {inWords(trouble.summary)} {t('Here is the start of a game, to play yourself.')}
      </p>
    ) : undefined;

  return (
    <SceneStage
      {...{ playable, scene, take, words }}
      title={subject.title}
      note={
        trouble &&
        trouble.clauses.length > 0 && (
          <button type="button" className={styles.why} onClick={() => setExplaining(true)}>
            {isFound ? t('Part of it never showed. Why?') : t('Why?')}
          </button>
        )
      }
      tools={
        (back !== undefined || history.length > 1) && (
          <Button variant="quiet" size="small" onClick={() => (back ? navigate(back) : history.back())}>
            {back && rule ? t('Edit') : t('Back')}
          </Button>
        )
      }
    >
      <div className={styles.actions} role="group" aria-label={t('Try it further')}>
        <Button size="small" icon="dice" onClick={onAnother}>
          {isFound ? t('Another moment') : t('Look again')}
        </Button>
        {own === undefined && (
          <Button size="small" icon="skip" onClick={() => take.playOn(moment.seat)}>
            {t('Play on')}
          </Button>
        )}
        <InspectorButton
          look="small"
          view={view}
          viewer={own ?? 'all'}
          source={() => playedFrom(moment.on, rehearsal.inputs)}
        />
        <WhatChanges plain definition={definition} rule={subject} options={options} />
      </div>
      <StoppedNotice view={view} log={log} />
      {isExplaining && trouble && (
        <Dialog title={inWords(trouble.summary)} onClose={() => setExplaining(false)}>
          {trouble.clauses.map((clause, index) => (
            <Clause key={index} {...clause} />
          ))}
        </Dialog>
      )}
    </SceneStage>
  );
}
