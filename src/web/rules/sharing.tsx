import { useState, type ReactElement } from 'react';
import { readRuleSet, RULE_SET_LIMITS, RULE_SET_NAME_LENGTH, tidyName } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Dialog, FileButton, messageOf, readFile, report, TextField, toast } from '../ui/index.ts';
import { attempt, fileOfSet, KeepButton, sharedRoute, ShareSet, useShelf } from '../workshop/shelf/index.ts';
import type { Shelved, StoredSet } from '../workshop/shelf/index.ts';
import { briefly, choiceOfSet, queryOfSet, ruleSetOf } from './choice.ts';
import type { RulePickerProps } from './rule-picker.tsx';

/** Passes a choice of rules on as a link or a file, and takes one from a file or the shelf. */
export function Sharing(props: RulePickerProps): ReactElement {
  const { game, onChange, loadOnly } = props;
  const [sharing, setSharing] = useState(false);
  const [browsing, setBrowsing] = useState(false);
  const sets = useShelf().sets.filter(({ file }) => file.game === game.id);

  const load = (file: string | Uint8Array, called: string): void => {
    const ruleSet = readRuleSet(file, game);
    onChange(choiceOfSet(ruleSet), ruleSet.mode);
    toast([t('Loaded {name}.', { name: ruleSet.name ?? called }), ...ruleSet.warnings.map(inWords)].join(' '));
  };
  const open = async (file: File): Promise<void> => load(await readFile(file, RULE_SET_LIMITS), file.name);
  const take = ({ file }: Shelved<StoredSet>): void => {
    setBrowsing(false);
    attempt(() => load(JSON.stringify(file), file.name));
  };

  return (
    <>
      {!loadOnly && (
        <Button icon="link" onClick={() => setSharing(true)}>
          {t('Share rules')}
        </Button>
      )}
      <FileButton
        icon="upload"
        onFile={(file) => void open(file).catch((error: unknown) => report(`${file.name}: ${messageOf(error)}`))}
      >
        {t('Load rules')}
      </FileButton>
      {sets.length > 0 && (
        <Button icon="book" onClick={() => setBrowsing(true)}>
          {t('Your rule sets')}
        </Button>
      )}
      {browsing && (
        <Dialog title={t('Load one of your rule sets')} onClose={() => setBrowsing(false)}>
          {sets.map((entry) => (
            <Button key={entry.key} onClick={() => take(entry)}>
              {tidyName(entry.file.name)}
            </Button>
          ))}
        </Dialog>
      )}
      {sharing && <ShareChoice {...props} onClose={() => setSharing(false)} />}
    </>
  );
}

function ShareChoice({ game, mode, value, linkTo, onClose }: RulePickerProps & { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const set = { ...ruleSetOf(game, mode, value), name: tidyName(name) || undefined };
  // Rules that a friend cannot know yet, or that have a name, get a page that says what they are.
  const isNews = linkTo === undefined && (set.own ?? set.name) !== undefined;
  const route = isNews ? sharedRoute(briefly(game, set)) : `${linkTo ?? `/new/${game.id}`}?${queryOfSet(game, set)}`;
  const isKeepable = game.workshop !== undefined;
  return (
    <ShareSet {...{ set, route, onClose }} actions={isKeepable && <KeepButton file={fileOfSet(set)} />}>
      {isKeepable && (
        <TextField
          label={t('Name of this rule set')}
          placeholder={t('None')}
          maxLength={RULE_SET_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
      )}
    </ShareSet>
  );
}
