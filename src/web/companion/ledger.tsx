import { useState, type ReactElement, type ReactNode } from 'react';
import { LedgerTaps, showValue, type LedgerView } from '../../companion/index.ts';
import { must } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, IconButton, report, spendInput } from '../ui/index.ts';
import { useTable } from './context.ts';
import { ControlField } from './controls.tsx';
import { DeedButtons } from './deed-buttons.tsx';
import { FormSheet } from './form-sheet.tsx';
import type { Placed } from './in-play.ts';
import styles from './page.module.css';
import { TokenPicture } from './token.tsx';

/** Buttons with no more letters than this in all share a line with the row's name, even on a narrow phone. */
const LETTERS_BESIDE_A_NAME = 10;

export function LedgerList({ ledger, titled }: { ledger: LedgerView; titled: boolean }): ReactElement {
  const { press } = useTable();
  const { title, rows, add } = ledger;
  return (
    <>
      {titled && (add ?? rows.length > 0) && <h3>{title}</h3>}
      {rows.length > 0 && (
        <ul className={styles.rows} aria-label={title}>
          {rows.map((row) => (
            <LedgerRow key={row.id} ledger={ledger} row={row} />
          ))}
        </ul>
      )}
      {add && (
        <Button icon="plus" className={styles.add} onClick={() => press(add)}>
          {add.label}
        </Button>
      )}
    </>
  );
}

/** One player's rows of several ledgers, as one. A button that cannot be used is left out. */
export function PlayerRow({ rows }: { rows: readonly [Placed, ...Placed[]] }): ReactElement {
  const { name } = rows[0].row;
  // A group's own tokens all have the same buttons and notes, so each says which token it is of.
  const hasOwn = useTable().snapshot.own !== undefined;
  const named = (ledger: LedgerView, label: string): string =>
    hasOwn ? t('{subject}: {label}', { subject: ledger.title, label }) : label;
  const notes = rows.flatMap(({ ledger, row }) =>
    row.notes.map((note) => (ledger.quick.length > 0 ? note : named(ledger, note))),
  );
  const buttons = rows.flatMap(({ ledger, row }) =>
    row.buttons.flatMap((button) => (button.why ? [] : [{ ...button, label: named(ledger, button.label) }])),
  );
  return (
    <li className={styles.player} aria-label={name}>
      <div className={styles.name}>
        <b>{name}</b>
        {notes.length > 0 && <small>{notes.join(' · ')}</small>}
      </div>
      <DeedButtons buttons={buttons} subject={name} />
      <div className={styles.counters}>
        {rows.flatMap(({ ledger, row }) =>
          ledger.quick.map((column) => (
            <QuickCell key={`${ledger.id} ${column}`} ledger={ledger} row={row} column={column} />
          )),
        )}
      </div>
      {rows.map(
        ({ ledger, row }) => row.secret && <Peek key={ledger.id} ledger={ledger} row={row} column={row.secret} />,
      )}
    </li>
  );
}

export function LedgerRow({ ledger, row }: Placed): ReactElement {
  const canTap = useTable().seats.length > 0;
  const [correcting, setCorrecting] = useState(false);
  const [first, ...others] = ledger.quick.filter((column) => column in row.cells);
  const beside = first && ledger.columns[first]?.kind === 'integer' ? first : undefined;
  const below = beside || !first ? others : [first, ...others];
  const buttons = <DeedButtons buttons={row.buttons} subject={row.name} />;
  const buttonsFit = !beside && row.buttons.map(({ label }) => label).join('').length <= LETTERS_BESIDE_A_NAME;
  const allQuick = Object.keys(ledger.columns).every((column) => ledger.quick.includes(column));
  return (
    <li className={styles.row} aria-label={row.name}>
      <div className={styles.head}>
        {row.token && <TokenPicture token={row.token} />}
        <div className={styles.name}>
          <b>{row.name}</b>
          {row.notes.length > 0 && <small>{row.notes.join(' · ')}</small>}
        </div>
        {beside && <QuickCell ledger={ledger} row={row} column={beside} hideLabel />}
        {buttonsFit && buttons}
        {canTap && (!allQuick || ledger.removable) && (
          <IconButton
            icon="sliders"
            label={t('Correct {name}', { name: row.name })}
            onClick={() => setCorrecting(true)}
          />
        )}
      </div>
      {below.length > 0 && (
        <div className={styles.cells}>
          {below.map((column) => (
            <QuickCell key={column} ledger={ledger} row={row} column={column} />
          ))}
        </div>
      )}
      {row.secret && <Peek ledger={ledger} row={row} column={row.secret} />}
      {!buttonsFit && buttons}
      {correcting && <Correction ledger={ledger} row={row} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

function QuickCell({
  ledger,
  row,
  column,
  hideLabel,
}: Placed & { column: string; hideLabel?: boolean }): ReactElement | null {
  const { send, seats } = useTable();
  const taps = new LedgerTaps(ledger.id);
  const control = must(ledger.columns[column]);
  const value = must(row.cells[column]);
  if (seats.length === 0 && control.kind !== 'integer') return null;
  if (control.kind === 'flag') {
    return (
      <Button
        icon={value ? 'check' : undefined}
        aria-pressed={value === true}
        onClickCapture={spendInput}
        onClick={() => void send(taps.set(row.id, { [column]: !value })).catch(report)}
      >
        {control.label}
      </Button>
    );
  }
  if (control.kind !== 'integer') {
    const set = (to: typeof value): void => void send(taps.set(row.id, { [column]: to })).catch(report);
    return <ControlField control={control} value={value} onChange={set} hideLabel />;
  }
  const step = (by: number): ReactNode =>
    seats.length > 0 && (
      <IconButton
        icon={by < 0 ? 'minus' : 'plus'}
        variant="plain"
        label={by < 0 ? t('Less: {label}', { label: control.label }) : t('More: {label}', { label: control.label })}
        disabled={value === (by < 0 ? control.min : control.max)}
        onClick={() => void send(taps.adjust(row.id, column, by)).catch(report)}
      />
    );
  return (
    <div className={styles.counter}>
      {step(-1)}
      <span>
        <output aria-label={control.label}>{String(value).replace('-', '−')}</output>
        {!hideLabel && <small>{control.label}</small>}
      </span>
      {step(1)}
    </div>
  );
}

/** A secret shows only while it is held, since the next player can see this phone too. */
function Peek({ ledger, row, column }: Placed & { column: string }): ReactElement {
  const [held, setHeld] = useState(false);
  const control = must(ledger.columns[column]);
  const release = (): void => setHeld(false);
  return (
    <div className={styles.peek}>
      <Button
        icon="eye"
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
        // A keyboard or a screen reader cannot hold, and its click has no count.
        onClick={({ detail }) => detail === 0 && setHeld(!held)}
      >
        {t('Hold to peek')}
      </Button>
      <b role="status">{held && inWords(showValue(control, must(row.cells[column])))}</b>
    </div>
  );
}

function Correction({ ledger, row, onClose }: Placed & { onClose: () => void }): ReactElement {
  const { send } = useTable();
  const taps = new LedgerTaps(ledger.id);
  return (
    <FormSheet
      title={t('Correct {name}', { name: row.name })}
      label={t('Save')}
      controls={Object.fromEntries(Object.entries(ledger.columns).filter(([column]) => column in row.cells))}
      current={row.secret ? { ...row.cells, [row.secret]: '' } : row.cells}
      tap={taps.set(row.id, {})}
      onClose={onClose}
    >
      {ledger.removable && (
        <Button variant="danger" icon="trash" onClick={() => void send(taps.remove(row.id)).catch(report)}>
          {t('Remove')}
        </Button>
      )}
    </FormSheet>
  );
}
