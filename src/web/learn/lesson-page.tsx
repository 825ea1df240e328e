import { useCallback, useReducer, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { loadPlayable, type Playable } from '../games/load.ts';
import { Stage } from '../play/stage.tsx';
import { Button, ButtonLink, Failure, IconButton, Loading, useLoaded } from '../ui/index.ts';
import { Coach } from './coach.tsx';
import { loadLesson } from './library.ts';
import type { Lesson } from './script.ts';
import { LEARNER, Tutor } from './tutor.ts';
import { useAfterPause } from './use-pause.ts';
import { withPrompt } from './with-prompt.ts';

interface Prepared {
  readonly playable: Playable;
  readonly lesson: Lesson;
}

async function prepare(game: string): Promise<Prepared> {
  const playable = await loadPlayable(game);
  return { playable, lesson: await loadLesson(playable.definition.id) };
}

/** A guided first game. */
export function LessonPage(): ReactElement {
  const { game = '' } = useParams();
  const { value, error } = useLoaded(useCallback(() => prepare(game), [game]));
  if (error) return <Failure error={error} />;
  return value ? <Guided {...value} /> : <Loading />;
}

function Guided({ playable, lesson }: Prepared): ReactElement {
  const [tutor, setTutor] = useState(() => new Tutor(lesson));
  const moment = useSyncExternalStore(tutor.rehearsal.subscribe, tutor.rehearsal.getMoment);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useAfterPause(moment, playable.screen, tutor.waiting ? () => tutor.reply() : undefined);

  const { step, index, decision } = tutor;
  const { outcome } = moment.view;
  const game = playable.definition.id;
  const readOn = () => {
    tutor.next();
    redraw();
  };

  return (
    <Stage
      {...moment}
      playable={playable}
      view={decision ? moment.view : withPrompt(moment.view, 'Read the guide, then press Go on.')}
      decision={decision}
      deadlines={{}}
      choose={(choice, followUps) => tutor.choose(choice, followUps)}
      tools={<IconButton icon="undo" label="Start the lesson again" onClick={() => setTutor(new Tutor(lesson))} />}
      above={
        outcome ? (
          <Coach
            title={outcome.winners.includes(LEARNER) ? 'You won' : 'Not this time'}
            note="Lesson complete"
            controls={
              <>
                <ButtonLink variant="primary" icon="play" to={`/start/${game}`}>
                  Play a full game
                </ButtonLink>
                <ButtonLink to="/learn">Try the house rules</ButtonLink>
              </>
            }
          >
            <p>{outcome.reason}</p>
          </Coach>
        ) : (
          <Coach
            title={step?.title ?? 'On your own'}
            note={`Step ${index + 1} of ${lesson.steps.length + 1}`}
            controls={
              step &&
              !step.choose && (
                <Button size="small" variant="primary" disabled={tutor.waiting} onClick={readOn}>
                  Go on
                </Button>
              )
            }
          >
            <p>{step?.text ?? lesson.alone}</p>
          </Coach>
        )
      }
    />
  );
}
