import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { msg, type GameDefinition, type OptionRequest } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate, useQuery } from '../app/location.ts';
import { loadWordedGame } from '../app/worded-games.ts';
import { queryOfSet, ruleSetOf } from '../rules/choice.ts';
import { draftOf } from '../setup/draft.ts';
import { ButtonLink, Failure, Loading, Page, useLoaded } from '../ui/index.ts';
import { Answer } from './answer.tsx';
import { withApplied } from './apply.ts';
import { questionSchema, readLinked, type Question } from './question.ts';

/** The set-up page, with the rules that a question was asked of. */
function setUpRoute(definition: GameDefinition, question: Question, values: OptionRequest): string {
  const draft = withApplied(definition, draftOf(definition, question.request), values);
  return `/new/${definition.id}?${queryOfSet(definition, ruleSetOf(definition, draft.mode, draft))}`;
}

/** A result that someone has linked to. Its games are played again here. */
export function ResultPage(): ReactElement {
  const { game = '' } = useParams();
  const query = useQuery();
  const { value, error } = useLoaded(
    useCallback(async () => {
      const [definition, question] = [
        await loadWordedGame(game),
        readLinked(query, msg('The result in this link'), questionSchema),
      ];
      return { definition, question, asAsked: setUpRoute(definition, question, {}) };
    }, [game, query]),
  );
  if (error) return <Failure error={error} />;
  if (!value) return <Loading />;
  const { definition, question, asAsked } = value;
  return (
    <Page
      title={t('{title} in the lab', { title: definition.title })}
      theme={definition.id}
      tools={
        <ButtonLink variant="quiet" icon="dice" to={asAsked}>
          {t('Its rules')}
        </ButtonLink>
      }
    >
      <Answer {...{ definition, question }} onApply={(values) => navigate(setUpRoute(definition, question, values))} />
    </Page>
  );
}
