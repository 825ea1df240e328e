import type { ComponentProps, ReactElement } from 'react';
import { icons, PALETTE, ROOM_BOX, RoomScene, SealedRoom } from '../../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../../art/icon.tsx';
import type { RoomView } from '../../../../games/brinelock/types.ts';
import { t } from '../../../app/language.ts';
import { Icon } from '../../../ui/index.ts';
import { nameOf, percent } from '../../words.ts';
import { Badges, roomSigns, type Sign } from '../signs.tsx';
import type { DiveOffer, SeatView } from '../types.ts';
import styles from './room-tile.module.css';

interface RoomTileProps extends ComponentProps<'button'> {
  view: SeatView;
  room: RoomView;
  /** What tapping it would put forward. It lights the room. */
  offer: DiveOffer | undefined;
  selected: boolean;
}

export function RoomTile({ view, room, offer, selected, ...button }: RoomTileProps): ReactElement {
  const { face, faceUp, searches } = room;
  const signs = roomSigns(view, room);
  const risk = offer?.preview.risks?.find(({ good, chance }) => !good && chance > 0);
  return (
    <button
      type="button"
      className={styles.room}
      aria-label={spoken(view, room, signs, offer)}
      aria-pressed={selected}
      data-lit={offer ? '' : undefined}
      data-face={faceUp ? 'up' : face ? 'seen' : 'down'}
      {...button}
    >
      <svg className={styles.scene} viewBox={ROOM_BOX} preserveAspectRatio="xMidYMax slice" aria-hidden>
        {face ? <RoomScene kind={face.kind} /> : <SealedRoom />}
      </svg>
      {room.slime && <span className={styles.slime} />}
      {room.fire && <span className={styles.fire} />}
      {room.malfunction && <span className={styles.blackout} />}
      {room.noise > 0 && (
        <span className={styles.echo} style={{ animationDuration: `${4 / Math.min(room.noise, 4)}s` }} />
      )}
      <span className={styles.plate}>
        <span className={styles.name}>{face?.title ?? room.name}</span>
        {faceUp && face?.colour && searches > 0 && (
          <span className={styles.searches} style={{ color: PALETTE[face.colour] }}>
            <InlineIcon path={icons.magnifyingGlass} />
            {searches}
          </span>
        )}
      </span>
      <Badges signs={signs} className={styles.signs} />
      {risk && (
        <span className={styles.risk} title={risk.label}>
          <Icon name="warning" />
          {percent(risk.chance)}
        </span>
      )}
    </button>
  );
}

function spoken(view: SeatView, room: RoomView, signs: readonly Sign[], offer: DiveOffer | undefined): string {
  const { crew, intruders } = view.world;
  return [
    t('{name}, level {level}', { name: room.name, level: room.level }),
    !room.faceUp && (room.face ? t('Face down, seen to be {title}', { title: room.face.title }) : t('Unexplored')),
    room.flooded && t('Flooded'),
    room.searches > 0 &&
      room.face?.colour &&
      t('{searches, plural, one {# search} other {# searches}} left', { searches: room.searches }),
    ...signs.map(({ label }) => label),
    ...crew.filter((each) => each.state === 'inside' && each.room === room.id).map(({ seat }) => nameOf(view, seat)),
    ...intruders.filter((each) => each.room === room.id).map(({ title }) => t('Intruder: {title}', { title })),
    offer?.preview.label,
  ]
    .filter(Boolean)
    .join('. ');
}
