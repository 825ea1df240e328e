import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import * as z from 'zod/mini';
import type { Button, Tap, Tracker } from '../../companion/index.ts';
import { byRule, must, type GameDefinition } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { Log } from '../play/log.tsx';
import { Boundary, Dialog, Failure, Header, IconButton, Loading, messageOf, Notice } from '../ui/index.ts';
import { report, Select, spendInput, toast, useLoaded, usePageIdentity } from '../ui/index.ts';
import { CallSheet } from './call-sheet.tsx';
import { Cards } from './cards.tsx';
import { TableContext, useTable, type AtTable } from './context.ts';
import { Dock } from './dock.tsx';
import { FormSheet } from './form-sheet.tsx';
import { PuzzleSheet } from './hack-sheet.tsx';
import { Menu } from './menu.tsx';
import { Notices } from './notices.tsx';
import { RuleSheet } from './rule-sheet.tsx';
import styles from './table-screen.module.css';
import { loadTable, themeOf } from './tables.ts';
import { tapSender, type Send, type TableClient } from './taps.ts';

/** The screens of house rules that need more than a card. Each shows itself when it is wanted. */
const RULE_SCREENS = byRule(
  import.meta.glob<ComponentType>('../../games/*/rules/*/table-screen.tsx', { eager: true, import: 'default' }),
);

interface TableScreenProps {
  client: MatchClient;
  /** Buttons for the header. */
  tools?: ReactNode;
  /** Whether this phone is at someone else's table, and so can export only what it has seen. */
  guest?: boolean;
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
  definition: Pick<GameDefinition, 'id' | 'title'> & { readonly rules: readonly unknown[] };
}

function Table({ client, definition, tools, guest }: TableProps): ReactElement {
  usePageIdentity(definition.title, themeOf(definition.id));
  const snapshot = useSnapshot(client);
  const send = useMemo(() => tapSender(client), [client]);
  const sendOnce = useMemo(() => onceAtATime(send), [send]);
  const [form, setForm] = useState<{ button: Button; subject?: string }>();
  const [rule, showRule] = useState<string>();
  const [sheet, setSheet] = useState<'log' | 'menu'>();
  const trackers = definition.rules as readonly Tracker[];

  const press: AtTable['press'] = (button, subject) => {
    spendInput();
    const asked = Object.entries(button.controls).filter(([, each]) => !each.whenShared || snapshot.seats.length > 1);
    if (asked.length > 0) setForm({ button: { ...button, controls: Object.fromEntries(asked) }, subject });
    else sendOnce(button.tap);
  };

  return (
    <TableContext value={{ snapshot, trackers, send, press, showRule }}>
      <div className={styles.screen}>
        <Header>
          <Holder client={client} />
          {tools}
          <IconButton icon="menu" label={t('Menu')} onClick={() => setSheet('menu')} />
        </Header>
        <Pages client={client} title={definition.title} onLog={() => setSheet('log')} />
      </div>
      {sheet === 'menu' && <Menu client={client} guest={guest} onClose={() => setSheet(undefined)} />}
      {sheet === 'log' && (
        <Dialog title={t('Log')} onClose={() => setSheet(undefined)}>
          <Log log={snapshot.log} rules={trackers} showRule={showRule} />
        </Dialog>
      )}
      {form && (
        <FormSheet
          {...form.button}
          title={form.subject ? `${form.subject}: ${form.button.label}` : form.button.label}
          onClose={() => setForm(undefined)}
        />
      )}
      {rule && <RuleSheet tracker={must(trackers.find(({ id }) => id === rule))} onClose={() => showRule(undefined)} />}
    </TableContext>
  );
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
function Holder({ client }: { client: TableClient }): ReactElement {
  const { view, seats } = useTable().snapshot;
  const { passTo } = view.world;
  useEffect(() => {
    if (passTo !== undefined) client.lookAs?.(passTo).catch(report);
  }, [client, passTo]);
  const items = seats.map((seat) => ({ value: String(seat), label: must(view.seats[seat]).name }));
  if (items.length < 2) return <b className={styles.holder}>{items[0]?.label ?? t('Watching')}</b>;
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

function Pages({ client, title, onLog }: { client: TableClient; title: string; onLog: () => void }): ReactElement {
  const { view, seats } = useTable().snapshot;
  const { pages, calls } = view.world;
  const [pageId, setPageId] = useScreenState('table-page', z.string(), '');
  const page = pages.find(({ id }) => id === pageId) ?? pages[0];

  /** The calls that have been opened or put away by hand. Any other is open if it began on this device. */
  const [opened, setOpened] = useState<Readonly<Record<number, boolean>>>({});
  const call = calls.find(({ id, seat }) => opened[id] ?? seats.includes(seat));

  return (
    <>
      <main key={page?.id} className={styles.page} tabIndex={0}>
        <h1 className="unseen">{page ? `${title}: ${page.title}` : title}</h1>
        <Boundary resetOn={view} fallback={(error) => <Notice tone="error">{messageOf(error)}</Notice>}>
          {page ? <Cards cards={page.cards} /> : <Notice>{t('No house rule is ticked at this table.')}</Notice>}
        </Boundary>
      </main>
      <Dock client={client} page={page?.id} onPage={setPageId} onLog={onLog}>
        <Notices
          waiting={calls.filter((each) => each !== call)}
          onOpen={({ id }) => setOpened({ ...opened, [id]: true })}
        />
      </Dock>
      <Boundary resetOn={view} fallback={() => null}>
        {call && <CallSheet key={call.id} call={call} onClose={() => setOpened({ ...opened, [call.id]: false })} />}
        <PuzzleSheet />
        {[...RULE_SCREENS].map(([id, Screen]) => (
          <Screen key={id} />
        ))}
      </Boundary>
    </>
  );
}
