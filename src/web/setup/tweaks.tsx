import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { BASE, createSetup, readNumbers, type GameDefinition, type Setup } from '../../kernel/index.ts';
import { inWords, rich, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Draft } from '../games/screen.ts';
import { FindNumberButton, TWEAKS, WhatChanges } from '../lab/what-changes.tsx';
import { search } from '../rules/search.ts';
import { Button, ButtonLink, Dialog, NumberField, Row, Select, Stack, TextField } from '../ui/index.ts';
import { trialRoute } from '../workshop/trial/route.ts';
import { requestOf } from './draft.ts';
import styles from './tweaks.module.css';

interface TweaksProps {
  definition: GameDefinition;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

interface Tweak {
  readonly name: string;
  readonly title: string;
  readonly group: string;
  readonly min: number;
  readonly max: number;
  /** For this mode and number of players. */
  readonly usual: number;
  readonly asked: number | undefined;
  /** What the house rules that are on make of it, if they change it. */
  readonly ruled: number | undefined;
}

const MOST_FOUND = 40;

function setupOf(definition: GameDefinition, draft: Draft, change: object = {}): Setup | undefined {
  try {
    return createSetup(definition, { ...requestOf(definition, draft), ...change, seed: 0 });
  } catch {
    // The bar that starts the game says what is wrong with the draft.
    return undefined;
  }
}

function tweaksOf(definition: GameDefinition, draft: Draft): Tweak[] {
  const asked = readNumbers(definition.numbers, draft.options[BASE]);
  const plain = { rules: 'none', options: {} } as const;
  const usual =
    setupOf(definition, draft, { ...plain, settings: { tuning: draft.settings.tuning } }) ??
    createSetup(definition, { ...plain, mode: draft.mode, seed: 0 });
  const played = setupOf(definition, draft)?.numbers ?? {};
  return Object.entries(definition.numbers ?? {}).map(([name, number]) => ({
    name,
    title: inWords(number.title),
    group: inWords(number.group),
    min: number.min,
    max: number.max,
    usual: number.get(usual.content),
    asked: asked[name],
    ruled: played[name] === asked[name] ? undefined : played[name],
  }));
}

/** The base game's numbers: those that have been changed, and the way to all the rest. */
export function Tweaks({ definition, draft, onChange }: TweaksProps): ReactElement {
  const [open, setOpen] = useScreenState('tweaking', z.boolean(), false);
  const tweaks = open || draft.options[BASE] ? tweaksOf(definition, draft) : [];
  const changed = tweaks.filter(({ asked }) => asked !== undefined);
  const keep = (kept: readonly Tweak[]): void => {
    const others = Object.entries(draft.options).filter(([id]) => id !== BASE);
    const base = Object.fromEntries(kept.map(({ name, asked }) => [name, asked]));
    onChange({ ...draft, options: { ...Object.fromEntries(others), ...(kept.length > 0 && { [BASE]: base }) } });
  };
  const set = (tweak: Tweak, value: number): void =>
    keep([...changed.filter((each) => each !== tweak), ...(value === tweak.usual ? [] : [{ ...tweak, asked: value }])]);

  return (
    <>
      {changed.length > 0 && (
        <ul className={styles.changed} aria-label={t('Changed numbers')}>
          {changed.map(({ name, title, asked, usual, ruled }) => (
            <li key={name}>
              {title}: <b>{asked}</b> <small>{noteOn({ usual, asked, ruled })}</small>
            </li>
          ))}
        </ul>
      )}
      <Row>
        <Button icon="sliders" onClick={() => setOpen(true)}>
          {t('Change its numbers')}
        </Button>
        <FindNumberButton definition={definition} draft={draft} onChange={onChange} />
        {changed.length > 0 && (
          <Button variant="quiet" onClick={() => keep([])}>
            {t('Back to the usual')}
          </Button>
        )}
        {changed.length > 0 && (
          <>
            <ButtonLink
              variant="quiet"
              size="small"
              icon="play"
              to={trialRoute(definition.id, undefined, { options: { [BASE]: draft.options[BASE] ?? {} } })}
            >
              {rich('Try it<unseen>: {title}</unseen>', { title: TWEAKS.title })}
            </ButtonLink>
            <WhatChanges definition={definition} draft={draft} rule={TWEAKS} />
          </>
        )}
      </Row>
      {open && (
        <Dialog title={t('Tweak the game')} wide onClose={() => setOpen(false)}>
          <TweakList tweaks={tweaks} onSet={set} />
        </Dialog>
      )}
    </>
  );
}

function noteOn({ usual, asked, ruled }: Pick<Tweak, 'usual' | 'asked' | 'ruled'>): string {
  const notes = [
    asked !== undefined && t('Usually {usual}.', { usual }),
    ruled !== undefined && t('A house rule makes it {ruled}.', { ruled }),
  ];
  return notes.filter(Boolean).join(' ');
}

interface TweakListProps {
  tweaks: readonly Tweak[];
  onSet: (tweak: Tweak, value: number) => void;
}

function TweakList({ tweaks, onSet }: TweakListProps): ReactElement {
  const groups = [...new Set(tweaks.map(({ group }) => group))];
  const [query, setQuery] = useScreenState('tweak-search', z.string(), '');
  const [group, setGroup] = useScreenState('tweak-group', z.enum(groups), groups[0] ?? '');
  const isSearch = query.trim() !== '';
  const found = isSearch
    ? search(tweaks, query, (each) => [each.title, `${each.name} ${each.group}`])
    : tweaks.filter((each) => each.group === group);
  const shown = isSearch ? found.slice(0, MOST_FOUND) : found;
  return (
    <Stack>
      <Row className={styles.tools}>
        <TextField
          label={t('Find a number')}
          hideLabel
          type="search"
          placeholder={t('Find a number')}
          value={query}
          onChange={setQuery}
        />
        {!isSearch && (
          <Select
            label={t('Part of the game')}
            hideLabel
            items={groups.map((each) => ({ value: each, label: each }))}
            value={group}
            onChange={setGroup}
          />
        )}
      </Row>
      <ul className={styles.numbers}>
        {shown.map((tweak) => (
          <li key={tweak.name} data-changed={tweak.asked !== undefined}>
            <NumberField
              label={tweak.title}
              value={tweak.asked ?? tweak.usual}
              min={tweak.min}
              max={tweak.max}
              onChange={(value) => onSet(tweak, value)}
            />
            <small>{noteOn(tweak) || t('From {min} to {max}.', { min: tweak.min, max: tweak.max })}</small>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p role="status">{t('No number has those words.')}</p>}
      {found.length > shown.length && (
        <p role="status">{t('Add a word to see the other {count}.', { count: found.length - shown.length })}</p>
      )}
    </Stack>
  );
}
