import { Fragment, useMemo, type ReactElement, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { MOST_OWN_RULES, msg, must, readOptions, switchesOf, withOwnRules } from '../../kernel/index.ts';
import type { GameDefinition, RuleInfo, Switch } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { ruleInWords } from '../app/worded-games.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Preset, RuleChoice } from '../games/screen.ts';
import { ButtonLink, Choices, Row, Stack, TextField } from '../ui/index.ts';
import { newRuleRoute } from '../workshop/shelf/links.ts';
import { useShelf } from '../workshop/shelf/shelf.ts';
import { carrying, catalogueOf, GROUPS, inGroups } from './catalogue.ts';
import { isBuiltIn, tickedIn } from './choice.ts';
import { currentPreset, offersOf, withPreset } from './presets.ts';
import { RemixLink } from './remix-link.tsx';
import { RuleSwitch } from './rule-switch.tsx';
import styles from './rules.module.css';
import { fieldsOfRule, search } from './search.ts';
import { Sharing } from './sharing.tsx';

export interface RulePickerProps {
  game: GameDefinition;
  mode: string;
  /** Pass it through `effectiveChoice` before setting a game up with it. */
  value: RuleChoice;
  /** `mode` is given when a rule-set file names the one that it was made for. */
  onChange: (value: RuleChoice, mode?: string) => void;
  presets?: readonly Preset[];
  /** The page that a shared link opens, which reads it with `choiceOfQuery`. It is the game's set-up page if absent. */
  linkTo?: string;
  /** Offers no way to share the rules, for a page that has its own or a choice that is not tied to its mode. */
  loadOnly?: boolean;
  /** Further links for the foot of each rule's switch. */
  extra?: (rule: RuleInfo) => ReactNode;
}

const FULL = msg('A game can have {most} rules from the workshop. Turn another off first.', { most: MOST_OWN_RULES });

/** A switch for each house rule, with presets, a search, and sharing by link or file. */
export function RulePicker(props: RulePickerProps): ReactElement {
  const { game, mode, value, onChange, presets = [], extra } = props;
  const [query, setQuery] = useScreenState(`search:${game.id}`, z.string(), '');
  const shelf = useShelf();
  const listed = useMemo(() => catalogueOf(withOwnRules(game, value.own), shelf), [game, value.own, shelf]);
  const rules = listed.map(({ rule }) => rule);
  const ticked = tickedIn(game, value);
  const switches = switchesOf(rules, mode, ticked, (id) => game.modes.find((each) => each.id === id)?.title ?? id);
  const isOn = ({ id }: RuleInfo): boolean => switches.some((each) => each.id === id && each.on);
  const described = listed.map(({ rule, ...rest }) => ({
    ...rest,
    rule: ruleInWords(rule, readOptions(rule, value.options[rule.id]), mode),
  }));
  const groups = inGroups(search(described, query, ({ rule }) => fieldsOfRule(rule)));

  const change = (choice: RuleChoice): void => onChange(carrying(listed, choice));
  const isFull = rules.filter(({ id, data }) => data && ticked.includes(id)).length >= MOST_OWN_RULES;
  const stateOf = ({ id, data }: RuleInfo): Switch =>
    isFull && data && !ticked.includes(id)
      ? { id, on: false, locked: FULL }
      : must(switches.find((each) => each.id === id));

  const offered = offersOf(presets, game);
  const current = currentPreset(game, mode, value, offered);
  const pick = (title: string): void =>
    change(withPreset(value, must(offered.find((each) => each.title === title)), current));
  const builtIn = rules.filter(isBuiltIn);
  const tally = { on: builtIn.filter(isOn).length, all: builtIn.length };
  const others = rules.filter((rule) => !isBuiltIn(rule) && isOn(rule)).map(({ title }) => title);

  return (
    <Stack>
      <Choices
        label={t('Preset')}
        hideLabel
        items={offered.map(({ title }) => ({ value: title, label: title }))}
        value={current?.title}
        onChange={pick}
      />
      <p className={styles.tally} role="status">
        <b>
          {others.length > 0
            ? t('{on} of {all} on, with {others}.', { ...tally, others })
            : t('{on} of {all} on.', tally)}
        </b>{' '}
        {current?.text ?? t('Your own mix.')}
      </p>
      <Row className={styles.tools}>
        <TextField
          label={t('Find a rule')}
          hideLabel
          type="search"
          placeholder={t('Find a rule or a source heading')}
          value={query}
          onChange={setQuery}
        />
        <Sharing {...props} />
        {game.workshop && (
          <ButtonLink icon="plus" to={newRuleRoute(game.id)}>
            {t('Make a rule')}
          </ButtonLink>
        )}
      </Row>
      {groups.length === 0 && <p>{t('No house rule has those words.')}</p>}
      {groups.map(([heading, members], index) => (
        <Fragment key={heading}>
          {(index > 0 || heading !== inWords(GROUPS['built-in'])) && <h3>{heading}</h3>}
          <ul className={styles.rules} aria-label={heading}>
            {members.map((entry) => {
              const { rule } = entry;
              const without = ticked.filter((id) => id !== rule.id);
              return (
                <RuleSwitch
                  key={rule.id}
                  rule={rule}
                  state={stateOf(rule)}
                  options={value.options[rule.id]}
                  onToggle={(on) => change({ ...value, rules: on ? [...without, rule.id] : without })}
                  onOptions={(options) => change({ ...value, options: { ...value.options, [rule.id]: options } })}
                >
                  {extra?.(rule)}
                  <RemixLink {...entry} variant="quiet" />
                </RuleSwitch>
              );
            })}
          </ul>
        </Fragment>
      ))}
    </Stack>
  );
}
