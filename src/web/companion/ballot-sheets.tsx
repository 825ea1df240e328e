// Tonight's rules: votes on them before play, and afterwards who won and a thumb for each.
import { useState, type ReactElement } from 'react';
import { giveThumb, recordResult, vote, type Thumb } from '../../companion/index.ts';
import { must, type Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { bookAt } from '../book/books.ts';
import { Button, ButtonLink, Choices, Dialog, report, Row, spendInput, Tag } from '../ui/index.ts';
import { useTable, type SheetProps } from './context.ts';
import { changesSince } from './evenings.ts';
import { revisionOf } from './revision.ts';
import styles from './sheet.module.css';

export function VotesSheet({ onClose }: SheetProps): ReactElement {
  const { snapshot, trackers, client } = useTable();
  const { world } = snapshot.view;
  const { votes } = world.tonight;
  const lost = Object.keys(world.options).filter((id) => votes[id] && votes[id].down.length > votes[id].up.length);
  const kept = Object.keys(world.options).filter((id) => !lost.includes(id));
  const needed = trackers.flatMap(({ id, needs }) => (kept.includes(id) ? needs : []));
  const doomed = lost.filter((id) => !needed.includes(id));
  const dropped = changesSince(world, trackers).flatMap(({ id, kind }) =>
    kind === 'dropped' ? [must(world.past?.rules[id]).title] : [],
  );
  const drop = (): void => {
    const rules = Object.keys(world.options).filter((id) => !doomed.includes(id));
    client.revise?.(revisionOf(snapshot, { rules })).then(onClose, report);
  };
  return (
    <Dialog
      title={t('Tonight’s rules')}
      onClose={onClose}
      actions={
        <>
          {client.revise && (
            <Button variant="danger" disabled={doomed.length === 0} onClick={drop}>
              {t('Drop those voted down ({count})', { count: doomed.length })}
            </Button>
          )}
          <Button variant="primary" onClick={onClose}>
            {t('Done')}
          </Button>
        </>
      }
    >
      {dropped.length > 0 && <p>{t('No longer in play: {rules}.', { rules: dropped })}</p>}
      <Ballots box="votes" />
    </Dialog>
  );
}

export function ResultSheet({ onClose }: SheetProps): ReactElement {
  const { snapshot, send } = useTable();
  const { seats, world } = snapshot.view;
  const { result } = world.tonight;
  const winners = result?.winners ?? [];
  const record = (next: readonly Seat[]): void => {
    spendInput();
    send(recordResult({ at: Date.now(), winners: next })).catch(report);
  };
  const toggle = (label: string, isOn: boolean, next: readonly Seat[]): ReactElement => (
    <Button key={label} icon={isOn ? 'trophy' : undefined} aria-pressed={isOn} onClick={() => record(next)}>
      {label}
    </Button>
  );
  return (
    <Dialog
      title={t('Who won?')}
      onClose={onClose}
      actions={
        <>
          {result && world.book && bookAt(world.book.id) && (
            <ButtonLink icon="book" to={`/book/${world.book.id}`}>
              {t('Open the book')}
            </ButtonLink>
          )}
          <Button variant="primary" onClick={onClose}>
            {t('Done')}
          </Button>
        </>
      }
    >
      <Row>
        {world.playing.map((seat) => {
          const hasWon = winners.includes(seat);
          return toggle(
            must(seats[seat]).name,
            hasWon,
            hasWon ? winners.filter((each) => each !== seat) : [...winners, seat],
          );
        })}
        {toggle(t('Nobody'), result?.winners.length === 0, [])}
      </Row>
      <h3>{t('Which rules would you keep?')}</h3>
      <Ballots box="thumbs" disabled={!result} />
    </Dialog>
  );
}

/** Each rule in play, the new and the changed first, with a thumb each way. A second tap takes a thumb back. */
function Ballots({ box, disabled }: { box: 'votes' | 'thumbs'; disabled?: boolean }): ReactElement {
  const { snapshot, trackers, seats, send, showRule } = useTable();
  const { view } = snapshot;
  const { options, past, tonight } = view.world;
  const [who, setWho] = useState(seats.find((seat) => seat === view.viewer) ?? seats[0] ?? 0);
  const changes = new Map(changesSince(view.world, trackers).map(({ id, kind }) => [id, kind]));
  const rules = trackers
    .filter(({ id }) => options[id])
    .toSorted((a, b) => Number(changes.has(b.id)) - Number(changes.has(a.id)));

  const thumb = (rule: string, side: Thumb): ReactElement => {
    const voters = tonight[box][rule]?.[side] ?? [];
    const cast = (): void => {
      spendInput();
      send((box === 'votes' ? vote : giveThumb)({ who, rule, thumb: voters.includes(who) ? 'none' : side })).catch(
        report,
      );
    };
    return (
      <Button
        icon={side === 'up' ? 'thumbUp' : 'thumbDown'}
        aria-pressed={voters.includes(who)}
        disabled={disabled}
        onClick={cast}
      >
        <span className="unseen">{side === 'up' ? t('For') : t('Against')}</span> {voters.length}
      </Button>
    );
  };
  return (
    <>
      {seats.length > 1 && (
        <div className={styles.voter}>
          <Choices
            label={t('Who votes?')}
            items={seats.map((seat) => ({ value: String(seat), label: must(view.seats[seat]).name }))}
            value={String(who)}
            onChange={(seat) => setWho(Number(seat))}
          />
        </div>
      )}
      <ul className={styles.list}>
        {rules.map(({ id, title }) => {
          const { up = 0, down = 0 } = past?.rules[id] ?? {};
          return (
            <li key={id} aria-label={title}>
              <button type="button" className={styles.entry} onClick={() => showRule(id)}>
                <b>
                  {title} {changes.has(id) && <Tag>{changes.get(id) === 'new' ? t('New') : t('Changed')}</Tag>}
                </b>
                {up + down > 0 && <small>{t('So far {up} for, {down} against', { up, down })}</small>}
              </button>
              {thumb(id, 'up')}
              {thumb(id, 'down')}
            </li>
          );
        })}
      </ul>
    </>
  );
}
