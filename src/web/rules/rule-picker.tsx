import type { ReactElement, ReactNode } from 'react';
import * as z from 'zod/mini';
import { describeRule, readOptions, must, switchesOf, type RuleInfo } from '../../kernel/index.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Preset, RuleChoice } from '../games/screen.ts';
import { Choices, Row, Stack, TextField } from '../ui/index.ts';
import { tickedIn } from './choice.ts';
import { currentPreset, offersOf, withPreset } from './presets.ts';
import { RuleSwitch } from './rule-switch.tsx';
import styles from './rules.module.css';
import { fieldsOfRule, search } from './search.ts';
import { Sharing } from './sharing.tsx';

export interface RulePickerProps {
  game: { readonly id: string; readonly rules: readonly RuleInfo[] };
  mode: string;
  /** Pass it through `effectiveChoice` before setting a game up with it. */
  value: RuleChoice;
  /** `mode` is given when a rule-set file names the one that it was made for. */
  onChange: (value: RuleChoice, mode?: string) => void;
  presets?: readonly Preset[];
  /** The page that a shared link opens, which reads it with `choiceOfQuery`. It is the game's set-up page if absent. */
  linkTo?: string;
  /** Offers no way to share the rules, for a choice that is not tied to its mode. */
  loadOnly?: boolean;
  /** Further links for the foot of each rule's switch. */
  extra?: (rule: RuleInfo) => ReactNode;
}

/** A switch for each house rule, with presets, a search, and sharing by link or file. */
export function RulePicker(props: RulePickerProps): ReactElement {
  const { game, mode, value, onChange, presets = [], extra } = props;
  const { rules } = game;
  const [query, setQuery] = useScreenState(`search:${game.id}`, z.string(), '');
  const ticked = tickedIn(rules, value);
  const switches = switchesOf(rules, mode, ticked);
  const described = rules.map((rule) => describeRule(rule, readOptions(rule, value.options[rule.id]), mode));
  const found = search(described, query, fieldsOfRule);

  const offered = offersOf(presets, rules);
  const current = currentPreset(rules, mode, value, offered);
  const pick = (title: string): void =>
    onChange(withPreset(value, must(offered.find((each) => each.title === title)), current));

  return (
    <Stack>
      <Choices
        label="Preset"
        hideLabel
        items={offered.map(({ title }) => ({ value: title, label: title }))}
        value={current?.title}
        onChange={pick}
      />
      <p className={styles.tally} role="status">
        <b>
          {switches.filter(({ on }) => on).length} of {rules.length} on.
        </b>{' '}
        {current?.text ?? 'Your own mix.'}
      </p>
      <Row className={styles.tools}>
        <TextField
          label="Find a rule"
          hideLabel
          type="search"
          placeholder="Find a rule or a source heading"
          value={query}
          onChange={setQuery}
        />
        <Sharing {...props} />
      </Row>
      {found.length === 0 && <p>No house rule has those words.</p>}
      <ul className={styles.rules}>
        {found.map((rule) => (
          <RuleSwitch
            key={rule.id}
            rule={rule}
            state={must(switches.find(({ id }) => id === rule.id))}
            options={value.options[rule.id]}
            onToggle={(on) =>
              onChange({ ...value, rules: on ? [...ticked, rule.id] : ticked.filter((id) => id !== rule.id) })
            }
            onOptions={(options) => onChange({ ...value, options: { ...value.options, [rule.id]: options } })}
          >
            {extra?.(rule)}
          </RuleSwitch>
        ))}
      </ul>
    </Stack>
  );
}
