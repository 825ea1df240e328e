import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { findMode, InputError, isRuleSetCode, ruleSetFromCode } from '../../../kernel/index.ts';
import type { GameDefinition, RuleSetFile } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { useQuery } from '../../app/location.ts';
import { loadWordedGame } from '../../app/worded-games.ts';
import { briefly } from '../../rules/choice.ts';
import { RuleSetText } from '../../rules/rule-set-text.tsx';
import { StartBar } from '../../setup/start-bar.tsx';
import { ButtonLink, Failure, Loading, Page, Row, Stack, useLoaded } from '../../ui/index.ts';
import { KeepButton } from './keep-button.tsx';
import { playRoute, setUpRoute } from './links.ts';
import { fileOfSet } from './shelf.ts';

interface Opened {
  readonly game: GameDefinition;
  readonly set: RuleSetFile;
  readonly lead: string;
}

async function open(name: string, code: string): Promise<Opened> {
  if (!isRuleSetCode(code)) throw new InputError(t('This link has no rules in it. Ask for the whole link.'));
  const game = await loadWordedGame(name);
  const set = ruleSetFromCode(code, game);
  const { title } = game;
  const lead =
    set.mode === undefined
      ? t('For {game}. The link holds all that you need to play.', { game: title })
      : t('For {game}, in the mode {mode}. The link holds all that you need to play.', {
          game: title,
          mode: findMode(game.modes, set.mode).title,
        });
  return { game, set, lead };
}

/** What a friend's link opens. It keeps nothing and starts nothing until it is asked to. */
export function SharedPage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const code = useQuery().get('rules')?.trim() ?? '';
  const { value, error } = useLoaded(useCallback(() => open(game, code), [game, code]));
  if (error) return <Failure error={error} />;
  return value ? <Shared {...value} /> : <Loading />;
}

function Shared({ game, set, lead }: Opened): ReactElement {
  const isOneRule = !set.name && !set.base && set.own?.length === 1 && Object.keys(set.rules).length === 1;
  const brief = briefly(game, set);
  return (
    <Page
      title={set.name ?? (isOneRule ? t('A house rule to try') : t('House rules to try'))}
      lead={lead}
      theme={game.id}
      width="narrow"
      tools={
        <ButtonLink variant="quiet" icon="pencil" to="/workshop">
          {t('Workshop')}
        </ButtonLink>
      }
    >
      <Stack>
        <RuleSetText game={game} set={set} />
        {!isOneRule && (
          <Row>
            <KeepButton file={fileOfSet(set)}>{t('Keep the whole rule set')}</KeepButton>
          </Row>
        )}
      </Stack>
      <StartBar>
        <ButtonLink icon="sliders" to={setUpRoute(brief)}>
          {t('Set up')}
        </ButtonLink>
        <ButtonLink variant="primary" size="large" icon="play" to={playRoute(brief)}>
          {t('Play now')}
        </ButtonLink>
      </StartBar>
    </Page>
  );
}
