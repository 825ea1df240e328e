import { useState, type ReactElement } from 'react';
import { readRuleSet, RULE_SET_LIMITS, writeRuleSet } from '../../kernel/index.ts';
import { addressOf } from '../app/location.ts';
import { Button, CopyField, Dialog, download, FileButton, messageOf, readFile, report, toast } from '../ui/index.ts';
import { queryOfChoice, ruleSetOf } from './choice.ts';
import type { RulePickerProps } from './rule-picker.tsx';

/** Passes a choice of rules on as a link or a file, and takes one from a file. */
export function Sharing({
  game,
  mode,
  value,
  onChange,
  loadOnly,
  linkTo = `/new/${game.id}`,
}: RulePickerProps): ReactElement {
  const [sharing, setSharing] = useState(false);

  const open = async (file: File): Promise<void> => {
    const ruleSet = readRuleSet(await readFile(file, RULE_SET_LIMITS), game);
    onChange({ rules: Object.keys(ruleSet.rules), options: ruleSet.rules }, ruleSet.mode);
    toast([`Loaded ${ruleSet.name ?? file.name}.`, ...ruleSet.warnings].join(' '));
  };
  const save = (): void => {
    download(`${game.id}.rules.json`, writeRuleSet({ game: game.id, mode, rules: ruleSetOf(game.rules, mode, value) }));
  };

  return (
    <>
      {!loadOnly && (
        <Button icon="link" onClick={() => setSharing(true)}>
          Share rules
        </Button>
      )}
      <FileButton
        icon="upload"
        onFile={(file) => void open(file).catch((error: unknown) => report(`${file.name}: ${messageOf(error)}`))}
      >
        Load rules
      </FileButton>
      {sharing && (
        <Dialog title="Share these rules" onClose={() => setSharing(false)}>
          <CopyField
            label="Link to these rules"
            value={addressOf(`${linkTo}?${queryOfChoice(game.rules, mode, value)}`)}
          />
          <Button icon="download" onClick={save}>
            Save as a file
          </Button>
          <small>The file also works on the command line, after --rules.</small>
        </Dialog>
      )}
    </>
  );
}
