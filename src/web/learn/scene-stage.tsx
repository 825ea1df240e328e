import type { ReactElement, ReactNode } from 'react';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { Stage } from '../play/stage.tsx';
import { Button, IconButton, Switch } from '../ui/index.ts';
import { Coach } from './coach.tsx';
import type { Scene } from './script.ts';
import type { Take } from './use-take.ts';
import { withPrompt } from './with-prompt.ts';

interface SceneStageProps {
  readonly playable: Playable;
  readonly title: string;
  readonly scene: Scene;
  readonly take: Take;
  /** Further buttons for the header. */
  readonly tools: ReactNode;
  /** What the guide says, in place of the scene's own words. */
  readonly words?: ReactNode;
  /** What it says after them. */
  readonly note?: ReactNode;
  /** Bars beneath the guide. */
  readonly children?: ReactNode;
}

/** One house rule at work, with a switch to see the same moment without it. */
export function SceneStage({
  playable,
  title,
  scene,
  take,
  tools,
  words,
  note,
  children,
}: SceneStageProps): ReactElement {
  const { on, rehearsal, moment, decision, isShowing, begin } = take;
  const begun = moment.log.length > 1;
  return (
    <Stage
      {...moment}
      {...{ playable, decision }}
      view={isShowing ? withPrompt(moment.view, t('Watch: this is played for you.')) : moment.view}
      deadlines={{}}
      choose={(choice, followUps) => decision && rehearsal.choose(decision.seat, choice, followUps)}
      tools={
        <>
          <IconButton icon="undo" label={t('Start again')} onClick={() => begin(on, false)} />
          {tools}
        </>
      }
      guided
      above={
        <>
          <Coach
            title={title}
            controls={
              <>
                <Switch label={t('Rule on')} value={on} onChange={(on) => begin(on, begun)} />
                {scene.moves.length > 0 && (
                  <Button size="small" variant="primary" icon="play" onClick={() => begin(on, true)}>
                    {t('Show me')}
                  </Button>
                )}
              </>
            }
          >
            {words ?? (
              <>
                <p>{scene.situation} </p>
                <p>
                  <b>{on ? t('With the rule:') : t('Without it:')}</b> {on ? scene.on : scene.off}
                </p>
              </>
            )}
            {note}
          </Coach>
          {children}
        </>
      }
    />
  );
}
