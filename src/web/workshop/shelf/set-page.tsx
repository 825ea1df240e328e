import { useCallback, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { equal, readRuleSet, RULE_SET_NAME_LENGTH, tidyName, type RuleSetFile } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { navigate } from '../../app/location.ts';
import { GAMES } from '../../games/index.ts';
import { loadPlayable, type Playable } from '../../games/load.ts';
import type { Draft } from '../../games/screen.ts';
import { briefly, choiceOfSet, ruleSetOf } from '../../rules/choice.ts';
import { RulePicker } from '../../rules/rule-picker.tsx';
import { draftOf } from '../../setup/draft.ts';
import { StartBar } from '../../setup/start-bar.tsx';
import { Tweaks } from '../../setup/tweaks.tsx';
import { Button, ButtonLink, Choices, Failure, Loading, Page, Stack, TextField, useLoaded } from '../../ui/index.ts';
import { attempt } from './attempt.ts';
import { editSetRoute, playRoute, sharedRoute } from './links.ts';
import { ShareSet } from './share-dialog.tsx';
import { fileOfSet, shelve, useShelf, type StoredSet } from './shelf.ts';

/** One rule set of the shelf, kept at each change. Under a key that has none, it begins one. */
export function SetPage(): ReactElement {
  const { game, key } = useParams<{ game: string; key: string }>();
  const { value: playable, error } = useLoaded(useCallback(() => loadPlayable(game), [game]));
  const { rules, sets, unreadable } = useShelf();
  if (error) return <Failure error={error} />;
  if ([...rules, ...unreadable].some((entry) => entry.key === key)) {
    return <Failure error={t('This is not a rule set that this release can read.')} />;
  }
  const file = sets.find((entry) => entry.key === key)?.file;
  return playable ? <SetForm key={`${game}/${key}`} {...{ playable, file }} shelfKey={key} /> : <Loading />;
}

/** It holds more than its file does: a name as it is typed, and rules that are off or do not fit the mode. */
interface Editing {
  readonly file: StoredSet | undefined;
  readonly name: string;
  readonly draft: Draft;
}

function editingOf({ definition }: Playable, file: StoredSet | undefined): Editing {
  const set: Partial<RuleSetFile> = file ? readRuleSet(JSON.stringify(file), definition) : {};
  const draft = { ...draftOf(definition, { mode: set.mode }), ...choiceOfSet({ rules: {}, ...set }) };
  return { file, name: set.name ?? '', draft };
}

interface SetFormProps {
  playable: Playable;
  shelfKey: string;
  file: StoredSet | undefined;
}

function SetForm({ playable, shelfKey, file }: SetFormProps): ReactElement {
  const { definition, screen } = playable;
  const [editing, setEditing] = useState(() => editingOf(playable, file));
  const [sharing, setSharing] = useState(false);
  // Another tab has changed it.
  if (file && !equal(file, editing.file)) setEditing(editingOf(playable, file));

  const setOf = ({ name, draft }: Editing): RuleSetFile => ({
    ...ruleSetOf(definition, draft.mode, draft),
    name: tidyName(name) || undefined,
  });
  const change = (changes: Partial<Editing>): void => {
    const next = { ...editing, ...changes };
    const kept = fileOfSet(setOf(next));
    setEditing(attempt(() => shelve(shelfKey, kept)) ? { ...next, file: kept } : next);
  };
  const { name, draft } = editing;
  const inMode = (mode: string): Draft => {
    const { mode: found, seats } = draftOf(definition, { mode });
    return { ...draft, mode: found, seats };
  };
  const set = setOf(editing);
  const brief = briefly(definition, set);

  return (
    <Page
      title={t('A {game} rule set', { game: definition.title })}
      lead={t(
        'It is kept as you change it. It holds its own copy of each rule, which later edits to that rule leave alone.',
      )}
      theme={definition.id}
      tools={
        <ButtonLink variant="quiet" icon="back" to="/workshop">
          {t('Workshop')}
        </ButtonLink>
      }
    >
      {!file && (
        <Choices
          label={t('Game')}
          items={GAMES.map(({ id, title }) => ({ value: id, label: title }))}
          value={definition.id}
          onChange={(id) => navigate(editSetRoute(id, shelfKey), { replace: true })}
        />
      )}
      <TextField
        label={t('Name')}
        placeholder={t('My rule set')}
        maxLength={RULE_SET_NAME_LENGTH}
        value={name}
        onChange={(typed) => change({ name: typed })}
      />
      <Choices
        label={t('Mode')}
        items={definition.modes.map(({ id, title }) => ({ value: id, label: title }))}
        value={draft.mode}
        onChange={(mode) => change({ draft: inMode(mode) })}
      />
      <Stack>
        <h2>{t('Tweak the game')}</h2>
        <Tweaks definition={definition} draft={draft} onChange={(next) => change({ draft: next })} />
      </Stack>
      <h2>{t('House rules')}</h2>
      <RulePicker
        loadOnly
        game={definition}
        mode={draft.mode}
        value={draft}
        presets={screen.presets}
        onChange={(choice, mode = draft.mode) => change({ draft: { ...inMode(mode), ...choice } })}
      />
      <StartBar>
        <Button icon="link" onClick={() => setSharing(true)}>
          {t('Share')}
        </Button>
        <ButtonLink variant="primary" size="large" icon="play" to={playRoute(brief)}>
          {t('Play')}
        </ButtonLink>
      </StartBar>
      {sharing && <ShareSet set={set} route={sharedRoute(brief)} onClose={() => setSharing(false)} />}
    </Page>
  );
}
