import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Roof } from '../../../../art/brinelock/index.ts';
import type { RoomId, RoomView } from '../../../../games/brinelock/types.ts';
import { t } from '../../../app/language.ts';
import { isPlain, offersOn, roomOf, type Situation } from '../offers.ts';
import type { DiveOffer, SeatView } from '../types.ts';
import type { Selection } from '../use-selection.ts';
import { Figures, Hunts } from './figures.tsx';
import { passageBetween, placeAt, SIDE, within } from './geometry.ts';
import { RoomTile } from './room-tile.tsx';
import { BellLine, Water } from './sea.tsx';
import styles from './station.module.css';

interface StationProps {
  view: SeatView;
  situation: Situation;
  selection: Selection;
  /** Drawn over everything, in the station's own coordinates. */
  children: ReactNode;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** The cutaway. Its rooms are one tab stop, and the arrow keys move among them. */
export function Station({ view, situation, selection, children }: StationProps): ReactElement {
  const { world } = view;
  const [cursor, setCursor] = useState<RoomId>();
  const { card, item, room: focused } = selection.focus;
  const aiming = card !== undefined || item !== undefined;
  const target = selection.offer && roomOf(situation, selection.offer);

  function leadOffer({ id }: RoomView): DiveOffer | undefined {
    if (id === target) return selection.offer;
    const [offer] = offersOn(situation, { card, item, room: id });
    if (!offer || aiming) return offer;
    return isPlain(situation, offer) && roomOf(situation, offer) === id && id !== situation.me.room ? offer : undefined;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = ARROWS[event.key];
    if (step === undefined || cursor === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[cursor + step]?.focus();
  }

  return (
    <div className={styles.sea}>
      <div className={styles.station}>
        <svg className={styles.roof} viewBox="0 0 700 56" aria-hidden>
          <Roof />
        </svg>
        <BellLine world={world} />
        <div
          className={styles.rooms}
          role="group"
          aria-label={t('Station')}
          onKeyDown={onKeyDown}
          onBlur={() => setCursor(undefined)}
        >
          {world.rooms.map((room) => (
            <RoomTile
              key={room.id}
              view={view}
              room={room}
              offer={leadOffer(room)}
              selected={room.id === (focused ?? target) || room.id === selection.offer?.preview.via}
              tabIndex={room.id === (cursor ?? situation.me.room) ? 0 : -1}
              onFocus={() => setCursor(room.id)}
              onClick={() => selection.tapRoom(room.id)}
            />
          ))}
        </div>
        <div className={styles.overlay} aria-hidden>
          {world.rooms
            .filter(({ column }) => column === 0)
            .map((room) => (
              <span key={room.id} className={styles.level} style={placeAt(within(room, 0, 0.6))}>
                {room.level}
              </span>
            ))}
          <Water water={world.water} />
          <Passages rooms={world.rooms} />
          <Hunts world={world} />
          <Figures world={world} />
          {children}
        </div>
      </div>
    </div>
  );
}

function Passages({ rooms }: { rooms: readonly RoomView[] }): ReactNode {
  return rooms.flatMap((room) =>
    rooms
      .filter(({ id }) => id > room.id && room.exits.includes(id))
      .map((next) => (
        <span
          key={`${room.id} ${next.id}`}
          className={room.level === next.level ? styles.door : styles.ladder}
          style={placeAt(passageBetween(room, next))}
        />
      )),
  );
}
