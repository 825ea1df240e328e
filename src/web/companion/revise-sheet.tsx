import { useState, type ReactElement } from 'react';
import { createSetup, findMode, switchesOf, term, type SeatSetup, type Text } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { search } from '../rules/search.ts';
import { Button, Choices, Dialog, messageOf, Notice, report, Switch, TextField } from '../ui/index.ts';
import { useTable, type SheetProps } from './context.ts';
import { Players } from './players.tsx';
import { revisionOf, seatsOf } from './revision.ts';
import { spareRules } from './spare-rules.ts';

/** A book may have thousands of rules. The rest are found by their titles. */
const MOST_LISTED = 60;

/** Changes who plays, and with which rules, in the middle of an evening. */
export function ReviseSheet({ onClose }: SheetProps): ReactElement {
  const table = useTable();
  const { snapshot, definition, trackers, client } = table;
  const { view } = snapshot;
  const [mode, setMode] = useState(view.mode);
  const [seats, setSeats] = useState<readonly SeatSetup[]>(seatsOf(snapshot));
  const [ticked, setTicked] = useState(Object.keys(view.rules));
  const [query, setQuery] = useState('');
  const [isSaving, setSaving] = useState(false);

  const spare = spareRules(table);
  const modeTitle = (id: string): Text => definition.modes.find((each) => each.id === id)?.title ?? term(id);
  const switches = [
    ...switchesOf(trackers, mode, ticked, modeTitle).map((each, index) => ({
      ...each,
      title: trackers[index]?.title ?? '',
    })),
    ...spare.map(({ id, title }) => ({ id, title, on: ticked.includes(id), locked: undefined })),
  ];
  const found = search(switches, query, ({ title }) => [title, '']);
  const revision = revisionOf(snapshot, {
    mode,
    seats,
    spare,
    rules: switches.flatMap(({ id, on }) => (on ? [id] : [])),
  });
  let problem: string | undefined;
  try {
    createSetup(definition, { ...revision, seed: 0 });
  } catch (error) {
    problem = messageOf(error);
  }

  function save(): void {
    setSaving(true);
    client
      .revise?.(revision)
      .then(onClose, report)
      .finally(() => setSaving(false));
  }

  return (
    <Dialog
      title={t('Players and rules')}
      onClose={onClose}
      actions={
        <>
          {problem && <Notice tone="error">{problem}</Notice>}
          <Button variant="primary" disabled={isSaving || problem !== undefined} onClick={save}>
            {t('Save')}
          </Button>
        </>
      }
    >
      <Players mode={findMode(definition.modes, mode)} seats={seats} seated={view.seats.length} onChange={setSeats} />
      {definition.modes.length > 1 && (
        <Choices
          label={t('Mode')}
          items={definition.modes.map(({ id, title }) => ({ value: id, label: title }))}
          value={mode}
          onChange={setMode}
        />
      )}
      <h3>{t('House rules in use')}</h3>
      {switches.length > MOST_LISTED && (
        <TextField label={t('Find a rule')} type="search" value={query} onChange={setQuery} />
      )}
      {found.slice(0, MOST_LISTED).map(({ id, title, on, locked }) => (
        <Switch
          key={id}
          label={title}
          value={on}
          disabled={locked !== undefined}
          onChange={(isOn) => setTicked(isOn ? [...ticked, id] : ticked.filter((each) => each !== id))}
        >
          {locked && inWords(locked)}
        </Switch>
      ))}
    </Dialog>
  );
}
