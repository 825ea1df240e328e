import type { ReactElement } from 'react';
import type { GameDefinition } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { loadWordedGame } from '../app/worded-games.ts';
import { GAMES } from '../games/index.ts';
import { ButtonLink, Card, Failure, Loading, Page, Row, useLoaded } from '../ui/index.ts';
import { lessonRoute, sceneRoute } from './library.ts';

const loadTaught = (): Promise<GameDefinition[]> =>
  Promise.all(GAMES.filter(({ id }) => lessonRoute(id)).map(({ id }) => loadWordedGame(id)));

/** Every lesson and every scene. */
export function LearnPage(): ReactElement {
  const { value: games, error } = useLoaded(loadTaught);
  if (error) return <Failure error={error} />;
  return (
    <Page
      title={t('Learn by playing')}
      lead={t('Start with a guided game. Then try any house rule, with and without.')}
    >
      {games?.map((game) => <Course key={game.id} {...game} />) ?? <Loading />}
    </Page>
  );
}

function Course({ id: game, title, rules }: GameDefinition): ReactElement {
  return (
    <Card data-theme={game}>
      <h2>{title}</h2>
      <Row>
        <ButtonLink variant="primary" icon="learn" to={lessonRoute(game) ?? ''}>
          {t('Your first game of {title}', { title })}
        </ButtonLink>
        <small>{t('About five minutes.')}</small>
      </Row>
      <h3>{t('Try a house rule')}</h3>
      <Row>
        {rules.map((rule) => {
          const route = sceneRoute(rule);
          return (
            route && (
              <ButtonLink key={rule.id} size="small" to={route}>
                {rule.title}
              </ButtonLink>
            )
          );
        })}
      </Row>
    </Card>
  );
}
