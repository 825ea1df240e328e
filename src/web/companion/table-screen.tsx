import { useCallback, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Button, TableTypes, Tap, Tracker } from '../../companion/index.ts';
import { must, withOwnRules, type GameDefinition } from '../../kernel/index.ts';
import { caption, t } from '../app/language.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { Failure, Header, IconButton, Loading, report, Select, spendInput, toast } from '../ui/index.ts';
import { useBackClosesDialogs, useLoaded, usePageIdentity } from '../ui/index.ts';
import { useAwake } from './awake.ts';
import { TableContext, useTable, type AtTable, type SheetName } from './context.ts';
import { useEveningRecord } from './evenings.ts';
import { FormSheet } from './form-sheet.tsx';
import { Menu } from './menu.tsx';
import { Pages } from './pages.tsx';
import { RuleSheet } from './rule-sheet.tsx';
import { SHEETS } from './sheets.tsx';
import styles from './table-screen.module.css';
import { loadTable, themeOf } from './tables.ts';
import { tapSender, type Send, type TableClient } from './taps.ts';

interface TableScreenProps {
  client: MatchClient;
  /** Buttons for the header. */
  tools?: ReactNode;
  /** The menu's button that moves the table to another host. */
  move?: ReactNode;
}

/** A table, whether this device hosts it or a server does. */
export function TableScreen({ client, ...extras }: TableScreenProps): ReactElement {
  const { game } = useSnapshot(client).view;
  const { value: definition, error } = useLoaded(useCallback(() => loadTable(game), [game]));
  if (error) return <Failure error={error} />;
  if (!definition) return <Loading />;
  return <Table client={client as unknown as TableClient} definition={definition} {...extras} />;
}

interface TableProps extends Omit<TableScreenProps, 'client'> {
  client: TableClient;
  definition: GameDefinition<TableTypes>;
}

function Table({ client, definition, tools, move }: TableProps): ReactElement {
  const snapshot = useSnapshot(client);
  const { book, playing } = snapshot.view.world;
  const title = book?.game || book?.title || caption(definition.title);
  const trackers = useTrackers(definition, snapshot.own);
  const seats = snapshot.seats.filter((seat) => playing.includes(seat));
  usePageIdentity(title, themeOf(definition.id));
  useBackClosesDialogs();
  useAwake();
  useEveningRecord(snapshot.view, trackers);

  const send = useMemo(() => tapSender(client), [client]);
  const sendOnce = useMemo(() => onceAtATime(send), [send]);
  const [form, setForm] = useState<{ button: Button; subject?: string }>();
  const [rule, showRule] = useState<string>();
  const [sheet, showSheet] = useState<SheetName | 'menu'>();
  const Sheet = sheet && sheet !== 'menu' ? SHEETS[sheet] : undefined;
  const closeSheet = (): void => showSheet(undefined);

  const press: AtTable['press'] = ({ tap, controls, ...button }, subject) => {
    spendInput();
    const asked = Object.entries(controls).filter(([, each]) => !each.whenShared || seats.length > 1);
    if (asked.length === 0) sendOnce({ ...tap, atOnce: true });
    else
      setForm({ button: { ...button, tap: { ...tap, atOnce: true }, controls: Object.fromEntries(asked) }, subject });
  };

  return (
    <TableContext value={{ snapshot, client, definition, trackers, seats, send, press, showRule, showSheet }}>
      <div className={styles.screen}>
        <Header>
          <Holder title={title} />
          {tools}
          <IconButton icon="search" label={t('Find a rule')} onClick={() => showSheet('search')} />
          <IconButton icon="menu" label={t('Menu')} onClick={() => showSheet('menu')} />
        </Header>
        <Pages title={title} />
      </div>
      {sheet === 'menu' && <Menu move={move} onClose={closeSheet} />}
      {Sheet && <Sheet onClose={closeSheet} />}
      {form && (
        <FormSheet
          {...form.button}
          title={
            form.subject
              ? t('{subject}: {label}', { subject: form.subject, label: form.button.label })
              : form.button.label
          }
          onClose={() => setForm(undefined)}
        />
      )}
      {rule && <RuleSheet id={rule} onClose={() => showRule(undefined)} />}
    </TableContext>
  );
}

/** A host sends the own rules anew with every tap, and they are compiled again only if they have changed. */
function useTrackers(definition: GameDefinition<TableTypes>, own: readonly unknown[] = []): readonly Tracker[] {
  const text = JSON.stringify(own);
  return useMemo(() => withOwnRules(definition, JSON.parse(text) as unknown[]).rules as Tracker[], [definition, text]);
}

/** On a slow link a button seems to have done nothing, and is pressed again long after a double tap would be over. */
function onceAtATime(send: Send): (tap: Tap) => void {
  const sending = new Set<string>();
  return (tap) => {
    const key = JSON.stringify(tap);
    if (sending.has(key)) return toast(t('That tap is still on its way.'));
    sending.add(key);
    void send(tap)
      .catch(report)
      .finally(() => sending.delete(key));
  };
}

/** Who has the device. It decides whose secrets it shows, and whom a form suggests. It follows the turn, or a hack. */
function Holder({ title }: { title: string }): ReactElement {
  const { client, seats, snapshot } = useTable();
  const { view } = snapshot;
  const { passTo } = view.world;
  useEffect(() => {
    if (passTo !== undefined) client.lookAs?.(passTo).catch(report);
  }, [client, passTo]);
  const successor = passTo === undefined && !seats.some((seat) => seat === view.viewer) ? seats[0] : undefined;
  useEffect(() => {
    if (successor !== undefined) client.lookAs?.(successor).catch(report);
  }, [client, successor]);
  const items = seats.map((seat) => ({ value: String(seat), label: must(view.seats[seat]).name }));
  if (items.length < 2) return <b className={styles.holder}>{items[0]?.label ?? title}</b>;
  return (
    <Select
      label={t('Who has this device')}
      hideLabel
      items={items}
      value={String(view.viewer)}
      onChange={(seat) => void client.lookAs?.(Number(seat)).catch(report)}
    />
  );
}
