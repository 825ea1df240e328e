import { useCallback, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { findName, must, type RuleInfo } from '../../kernel/index.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { Stage } from '../play/stage.tsx';
import { Button, ButtonLink, Failure, IconButton, Loading, Switch, useLoaded } from '../ui/index.ts';
import { Coach } from './coach.tsx';
import { loadScene, sceneRoute } from './library.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Scene } from './script.ts';
import { useAfterPause } from './use-pause.ts';
import { withPrompt } from './with-prompt.ts';

interface Prepared {
  readonly playable: Playable;
  readonly rule: RuleInfo;
  readonly scene: Scene;
}

async function prepare(game: string, name: string): Promise<Prepared> {
  const playable = await loadPlayable(game);
  const { rules } = playable.definition;
  const wanted = findName(
    'rule',
    name,
    rules.map((rule) => rule.id),
  );
  return {
    playable,
    rule: must(rules.find((rule) => rule.id === wanted)),
    scene: await loadScene(playable.definition, wanted),
  };
}

/** "Try it": one house rule at work, with a switch to see the same moment without it. */
export function ScenePage(): ReactElement {
  const { game = '', rule = '' } = useParams();
  const { value, error } = useLoaded(useCallback(() => prepare(game, rule), [game, rule]));
  if (error) return <Failure error={error} />;
  return value ? <Trial {...value} /> : <Loading />;
}

function Trial({ playable, rule, scene }: Prepared): ReactElement {
  const begin = (on: boolean, shown: boolean) => ({
    on,
    rehearsal: new Rehearsal(scene.stage(on)),
    moves: shown ? scene.moves : [],
  });
  const [take, setTake] = useState(() => begin(true, false));
  const { on, rehearsal, moves } = take;
  const moment = useSyncExternalStore(rehearsal.subscribe, rehearsal.getMoment);
  const begun = moment.log.length > 1;
  const [decision] = moves.length > 0 ? [] : moment.view.decisions;

  const showNext = () => {
    const made = moves.findIndex((move) => rehearsal.attempt(move));
    setTake({ ...take, moves: made < 0 ? [] : moves.slice(made + 1) });
  };
  useAfterPause(moment, playable.screen, moves.length > 0 ? showNext : undefined);

  const { rules } = playable.definition;
  const next = rules
    .slice(rules.findIndex(({ id }) => id === rule.id) + 1)
    .flatMap((each) => sceneRoute(each) ?? [])[0];

  return (
    <Stage
      {...moment}
      {...{ playable, decision }}
      view={decision ? moment.view : withPrompt(moment.view, 'Watch: this is played for you.')}
      deadlines={{}}
      choose={(choice, followUps) => decision && rehearsal.choose(decision.seat, choice, followUps)}
      tools={
        <>
          <IconButton icon="undo" label="Start again" onClick={() => setTake(begin(on, false))} />
          <ButtonLink variant="quiet" size="small" to={next ?? '/learn'}>
            {next ? 'Next rule' : 'All rules'}
          </ButtonLink>
        </>
      }
      guided
      above={
        <Coach
          title={rule.title}
          controls={
            <>
              <Switch label="Rule on" value={on} onChange={(on) => setTake(begin(on, begun))} />
              <Button size="small" variant="primary" icon="play" onClick={() => setTake(begin(on, true))}>
                Show me
              </Button>
            </>
          }
        >
          <p>{scene.situation} </p>
          <p>
            <b>{on ? 'With the rule:' : 'Without it:'}</b> {on ? scene.on : scene.off}
          </p>
        </Coach>
      }
    />
  );
}
