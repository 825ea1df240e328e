import { useCallback, useState, type ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { findName, must } from '../../../kernel/index.ts';
import { emptyRule, remixOf } from '../../../workshop/editing/index.ts';
import type { DataRule } from '../../../workshop/index.ts';
import { t } from '../../app/language.ts';
import { useHashSearch, useQuery } from '../../app/location.ts';
import { Failure, Loading, useLoaded } from '../../ui/index.ts';
import { newKey, onShelfChange, readShelf, ruleAt, shelve, unshelve } from '../shelf/index.ts';
import { Builder } from './builder.tsx';
import { loadStudio, StudioContext, type Studio } from './studio.ts';
import type { RuleStore } from './use-draft.ts';

/** Gives a new rule its own address at once, so that a reload finds it. Nothing is shelved until it is edited. */
export function NewRulePage(): ReactElement {
  const { game } = useParams<{ game: string }>();
  const search = useHashSearch();
  const [key] = useState(newKey);
  return <Redirect to={`/workshop/${game}/rule/${key}${search && `?${search}`}`} replace />;
}

export function BuilderPage(): ReactElement {
  const { game, key } = useParams<{ game: string; key: string }>();
  const remix = useQuery().get('remix');
  const load = useCallback(async () => {
    const studio = await loadStudio(game);
    const read = (data: unknown): DataRule => studio.workshop.compile(data).data as DataRule;
    const untouched = read(startOf(studio, remix));
    return { studio, store: onShelf(key), untouched, opened: read(ruleAt(key) ?? untouched) };
  }, [game, key, remix]);
  const { value, error } = useLoaded(load);
  if (error) return <Failure error={error} />;
  if (!value) return <Loading />;
  return (
    <StudioContext value={value.studio}>
      <Builder store={value.store} untouched={value.untouched} opened={value.opened} />
    </StudioContext>
  );
}

const onShelf = (key: string): RuleStore => ({
  key,
  read: () => readShelf().rules.find((entry) => entry.key === key)?.file,
  write: (rule) => (rule ? shelve(key, rule) : void unshelve(key)),
  subscribe: onShelfChange,
});

function startOf({ dialect, examples, taken, language }: Studio, remix: string | null): DataRule {
  if (remix === null) return emptyRule(dialect, language);
  const ids = examples.map(({ id }) => id);
  return remixOf(must(examples[ids.indexOf(findName(t('rule to remix'), remix, ids))]), taken, language);
}
