import { useMemo, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { equal, InputError, readRuleSet, type GameDefinition } from '../../kernel/index.ts';
import { caption, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Playable } from '../games/load.ts';
import type { Draft, RuleChoice } from '../games/screen.ts';
import { choiceOfSet, ruleSetOf } from '../rules/choice.ts';
import { offersOf } from '../rules/presets.ts';
import { Select } from '../ui/index.ts';
import { useShelf, type Shelved, type StoredSet } from '../workshop/shelf/shelf.ts';
import { Answer } from './answer.tsx';
import { labRequest } from './question.ts';

interface Rival {
  readonly value: string;
  readonly label: string;
  readonly choice: RuleChoice;
}

function shelved(definition: GameDefinition, { key, file }: Shelved<StoredSet>): Rival[] {
  try {
    return [{ value: key, label: file.name, choice: choiceOfSet(readRuleSet(JSON.stringify(file), definition)) }];
  } catch (error) {
    // It is for the other game, or else the workshop says what is wrong with it.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A draft's rules and numbers against those of a preset, or of a rule set on the shelf. */
export function TwoSets({ definition, screen, draft }: Playable & { draft: Draft }): ReactElement {
  const { sets } = useShelf();
  const rivals = useMemo(() => {
    const presets = offersOf(screen.presets, definition).map(({ title, rules, options = {} }) => ({
      value: title,
      label: rules === 'none' ? t('No house rules') : rules === 'all' ? t('All house rules') : caption(title),
      choice: { rules, options, own: undefined },
    }));
    const setOf = (choice: RuleChoice): unknown => ruleSetOf(definition, draft.mode, choice);
    return [...presets.toReversed(), ...sets.flatMap((each) => shelved(definition, each))].filter(
      ({ choice }) => !equal(setOf(choice), setOf(draft)),
    );
  }, [definition, screen, draft, sets]);
  const [picked, setPicked] = useScreenState(`against:${definition.id}`, z.string(), '');
  const rival = rivals.find(({ value }) => value === picked) ?? rivals[0];
  if (!rival) return <p>{t('There is no other rule set to compare with. Save one in the workshop first.')}</p>;
  const [request, other] = [labRequest(definition, draft), labRequest(definition, { ...draft, ...rival.choice })];
  return (
    <>
      <Select label={t('Your rules, against')} items={rivals} value={rival.value} onChange={setPicked} />
      <Answer definition={definition} question={{ kind: 'sets', request, name: rival.label, other }} />
    </>
  );
}
