import type { ReactElement, ReactNode } from 'react';
import type { Seat, SeatSetup } from '../../kernel/index.ts';
import { memberIn } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button, Row, Stack, Tag } from '../ui/index.ts';
import { freeingOf, isHost, type InRoom } from './connection.ts';
import { nameOr } from './name-field.tsx';
import styles from './online.module.css';
import { SeatActions } from './seat-actions.tsx';
import { SeriesScore } from './series-score.tsx';
import { Spectators } from './spectators.tsx';
import { Succession } from './succession.tsx';

interface SeatsProps extends InRoom {
  /** More for a seat's row, such as its picks. */
  extra?: (seat: Seat) => ReactNode;
  /** Whether a seat is offered to nobody. It is listed only while someone holds it. */
  isClosed?: (setup: SeatSetup) => boolean;
}

/** Who is in the room, and what can be done about each seat. */
export function Seats({ extra, isClosed, ...inRoom }: SeatsProps): ReactElement {
  const { seats } = inRoom.room;
  return (
    <Stack>
      <ol className={styles.list} aria-label={t('Seats')}>
        {seats.map(
          (setup, seat) =>
            (memberIn(inRoom.room, seat) ?? !isClosed?.(setup)) && (
              <li key={seat}>
                <Occupant {...inRoom} seat={seat} setup={setup} />
                <SeatOffers {...inRoom} seat={seat} setup={setup} />
                <SeatActions key={memberIn(inRoom.room, seat)?.id} {...inRoom} seat={seat} />
                <div className={styles.extra}>{extra?.(seat)}</div>
              </li>
            ),
        )}
      </ol>
      <SeriesScore room={inRoom.room} />
      <Succession {...inRoom} />
      <Spectators {...inRoom} />
    </Stack>
  );
}

type SeatProps = InRoom & { seat: Seat; setup: SeatSetup };

function Occupant({ room, state, seat, setup }: SeatProps): ReactElement {
  const holder = memberIn(room, seat);
  const isFree = !holder && setup.player === 'human';
  const tags = [
    holder && holder === state.me && t('You'),
    holder?.id === room.host && t('Host'),
    setup.player !== 'human' && (holder ? t('A bot is playing') : t('Bot')),
    holder && !room.started && holder.id !== room.host && (holder.agreed ? t('Agreed') : t('Reading the rules')),
    holder && !holder.online && t('Away'),
    state.view?.seats[seat]?.conceded && t('Conceded'),
    isFree && room.kind === 'table' && t('Not taken'),
  ];
  return (
    <Row className={styles.main}>
      {isFree && room.kind === 'game' ? <i>{t('Free seat')}</i> : <b>{setup.name}</b>}
      {tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>)}
    </Row>
  );
}

/** The buttons of a seat that nobody holds. */
function SeatOffers({ seat, setup, ...inRoom }: SeatProps): ReactElement | null {
  const { client, room } = inRoom;
  const isTable = room.kind === 'table';
  if (memberIn(room, seat) || (room.started && !isTable)) return null;
  const isFree = setup.player === 'human';
  const name = (): string => (isTable ? setup.name : nameOr(t('Player {seat}', { seat: seat + 1 })));
  return (
    <>
      {isFree && (
        <Button
          size="small"
          variant={typeof inRoom.state.me?.seat === 'number' ? 'quiet' : 'primary'}
          onClick={() => client.join(name(), seat)}
        >
          {t('Sit here')}
          <span className="unseen">: {isTable ? setup.name : t('seat {seat}', { seat: seat + 1 })}</span>
        </Button>
      )}
      {isHost(inRoom) && !isTable && (
        <Button size="small" onClick={() => (isFree ? client.addBot(seat) : client.tell(freeingOf(seat, null)))}>
          {isFree ? t('Add a bot') : t('Free it')}
          <span className="unseen">: {t('seat {seat}', { seat: seat + 1 })}</span>
        </Button>
      )}
    </>
  );
}
