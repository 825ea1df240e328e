import { useCallback, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { inWords, t } from '../app/language.ts';
import { useHistoryEntry } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { Stage } from '../play/stage.tsx';
import { climbRoute } from '../setup/ladder.ts';
import { Button, ButtonLink, Failure, IconButton, Loading, spendInput, useLoaded } from '../ui/index.ts';
import { Coach } from './coach.tsx';
import { loadLesson } from './library.ts';
import type { Lesson } from './script.ts';
import { LEARNER, Tutor, type Deed } from './tutor.ts';
import { useAfterPause } from './use-pause.ts';
import { withPrompt } from './with-prompt.ts';

interface Prepared {
  readonly playable: Playable;
  readonly lesson: Lesson;
}

const choiceSchema = z.looseObject({ type: z.string() });
const deedsSchema = z.array(
  z.nullable(z.object({ choice: choiceSchema, followUps: z.optional(z.array(choiceSchema)) })),
);

async function prepare(game: string): Promise<Prepared> {
  const playable = await loadPlayable(game);
  return { playable, lesson: await loadLesson(playable.definition.id) };
}

/** A guided first game. */
export function LessonPage(): ReactElement {
  const { game = '' } = useParams();
  const entry = useHistoryEntry();
  const { value, error } = useLoaded(useCallback(() => prepare(game), [game]));
  if (error) return <Failure error={error} />;
  return value ? <Guided key={entry} {...value} /> : <Loading />;
}

function Guided({ playable, lesson }: Prepared): ReactElement {
  const game = playable.definition.id;
  const [kept, keep] = useScreenState<readonly Deed[]>(`lesson:${game}`, deedsSchema, []);
  const [tutor, setTutor] = useState(() => new Tutor(lesson, kept));
  const moment = useSyncExternalStore(tutor.rehearsal.subscribe, tutor.rehearsal.getMoment);
  useAfterPause(moment, playable.screen, tutor.waiting ? () => tutor.reply() : undefined);

  const { step, index, decision } = tutor;
  const { outcome } = moment.view;
  const take = (deed: Deed): void => {
    tutor.take(deed);
    keep(tutor.deeds);
  };
  const undo = (): void => {
    const earlier = new Tutor(lesson, tutor.deeds.slice(0, -1));
    setTutor(earlier);
    keep(earlier.deeds);
  };

  return (
    <Stage
      {...moment}
      playable={playable}
      view={decision ? moment.view : withPrompt(moment.view, t('Read the guide, then press Go on.'))}
      decision={decision}
      deadlines={{}}
      choose={(choice, followUps) => take({ choice, followUps })}
      tools={
        <IconButton
          icon="undo"
          label={t('Undo')}
          disabled={tutor.deeds.length === 0}
          onClickCapture={spendInput}
          onClick={undo}
        />
      }
      guided
      above={
        outcome ? (
          <Coach
            title={outcome.winners.includes(LEARNER) ? t('You won') : t('Not this time')}
            note={t('Lesson complete')}
            controls={
              <>
                <ButtonLink size="small" variant="primary" icon="play" to={climbRoute(game)}>
                  {t('Play a full game')}
                </ButtonLink>
                <ButtonLink size="small" to="/learn">
                  {t('Try the house rules')}
                </ButtonLink>
              </>
            }
          >
            <p>{outcome.reason}</p>
          </Coach>
        ) : (
          <Coach
            title={step ? inWords(step.title) : t('On your own')}
            note={t('{index} of {count}', { index: index + 1, count: lesson.steps.length + 1 })}
            controls={
              step &&
              !step.choose && (
                <Button size="small" variant="primary" disabled={tutor.waiting} onClick={() => take(null)}>
                  {t('Go on')}
                </Button>
              )
            }
          >
            <p>{inWords(step?.text ?? lesson.alone)}</p>
          </Coach>
        )
      }
    />
  );
}
