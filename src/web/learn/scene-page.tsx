import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { findName, must, type RuleInfo } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { climbRoute } from '../setup/ladder.ts';
import { ButtonLink, Failure, Loading, useLoaded } from '../ui/index.ts';
import { loadScene, sceneRoute } from './library.ts';
import { SceneStage } from './scene-stage.tsx';
import type { Scene } from './script.ts';
import { useTake } from './use-take.ts';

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
  return value ? <RuleScene {...value} /> : <Loading />;
}

function RuleScene({ playable, rule, scene }: Prepared): ReactElement {
  const take = useTake(playable, scene);
  // The end of a game that offers this rule says how many the rematch is to have.
  const first = Number(useQuery().get('first'));
  const { rules } = playable.definition;
  const next = rules
    .slice(rules.findIndex(({ id }) => id === rule.id) + 1)
    .flatMap((each) => sceneRoute(each) ?? [])[0];
  return (
    <SceneStage
      {...{ playable, scene, take }}
      title={rule.title}
      tools={
        first > 0 ? (
          <ButtonLink size="small" to={climbRoute(rule.game, first)}>
            {t('Rematch with it')}
          </ButtonLink>
        ) : (
          <ButtonLink variant="quiet" size="small" to={next ?? '/learn'}>
            {next ? t('Next rule') : t('All rules')}
          </ButtonLink>
        )
      }
    />
  );
}
