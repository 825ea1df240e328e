import type { ReactElement, ReactNode } from 'react';
import type { CrewView, IntruderView, RoomView } from '../../../../games/brinelock/types.ts';
import { counted } from '../../../../kernel/index.ts';
import { nameOf } from '../../words.ts';
import { ItemName } from '../belt.tsx';
import { Plan } from '../bots/plans.tsx';
import { Goals } from '../goals.tsx';
import type { Focus } from '../offers.ts';
import { Badge, crewSigns, roomSigns, type Sign } from '../signs.tsx';
import type { DiveOffer, SeatView } from '../types.ts';
import styles from './panel.module.css';

interface Context {
  view: SeatView;
  showRule: (id: string) => void;
}

/** All that the viewer knows of the piece in focus, if there is one. */
export function describe({
  me,
  focus,
  selected,
  ...context
}: Context & { me: CrewView; focus: Focus; selected: DiveOffer | undefined }):
  { title: string; body: ReactNode } | undefined {
  const { view } = context;
  const held = me.hand?.[focus.card ?? -1] ?? me.items.find(({ id }) => id !== undefined && id === focus.item);
  if (held) {
    const body = (
      <>
        {held.text !== selected?.preview.detail && <p>{held.text}</p>}
        {held.idle && <b>{held.idle}</b>}
      </>
    );
    return { title: held.title, body };
  }
  const room = view.world.rooms[focus.room ?? -1];
  if (room) return { title: room.face?.title ?? room.name, body: <RoomDetails room={room} {...context} /> };
  const crew = view.world.crew[focus.seat ?? -1];
  return (
    crew && { title: `${nameOf(view, crew.seat)}: ${crew.role.title}`, body: <CrewDetails crew={crew} {...context} /> }
  );
}

function RoomDetails({ room, view, showRule }: Context & { room: RoomView }): ReactElement {
  const { face, token, faceUp, searches } = room;
  const { intruders, rooms, recipes } = view.world;
  const facts = [
    `Level ${room.level}${room.flooded ? ', flooded' : ''}.`,
    !faceUp && (face ? 'Seen, but not yet entered.' : 'Unexplored.'),
    token && `Its token: search value ${token.searches}${token.symbol === 'none' ? '' : `, ${token.symbol}`}.`,
    faceUp && face?.colour && `${counted(searches, 'search', 'searches')} left, for ${face.colour} items.`,
    face?.terminal && 'It has a terminal.',
    face?.usesLeft !== undefined && `${counted(face.usesLeft, 'use')} left.`,
    `Passages: ${room.exits.map((exit) => rooms[exit]?.name).join(', ')}.`,
  ];
  return (
    <>
      {intruders
        .filter((intruder) => intruder.room === room.id)
        .map((intruder) => (
          <p key={intruder.id}>
            <b>{intruder.title}:</b> {intruder.toKill - intruder.damage} more damage kills it.{' '}
            {intentOf(view, intruder)}
          </p>
        ))}
      {face && (
        <p>
          <b>Room action:</b> {face.text}
        </p>
      )}
      <SignList signs={roomSigns(view, room)} showRule={showRule} />
      {room.floor.map((item, index) => (
        <ItemName key={index} item={item} />
      ))}
      {face?.kind === 'crafting-room' &&
        recipes.map(({ item, from }) => (
          <p key={item.id}>
            <b>{item.title}</b> from {from.map(({ title }) => title).join(' and ')}. {item.text}
          </p>
        ))}
      <p>{facts.filter(Boolean).join(' ')}</p>
    </>
  );
}

function intentOf(view: SeatView, { attacks, huntsTo, drawnTo, room }: IntruderView): string {
  const { rooms } = view.world;
  if (attacks.length > 0) return `At the tide it attacks ${attacks.map((seat) => nameOf(view, seat)).join(' and ')}.`;
  if (huntsTo === undefined || huntsTo === room) return 'At the tide it stays.';
  const lure = drawnTo === undefined || drawnTo === huntsTo ? '' : `, drawn by ${rooms[drawnTo]?.name}`;
  return `At the tide it moves to ${rooms[huntsTo]?.name}${lure}.`;
}

function CrewDetails({ crew, view, showRule }: Context & { crew: CrewView }): ReactElement {
  const { perk, cards, hand, objective } = crew;
  return (
    <>
      {crew.plan && <Plan view={view} bot={crew} />}
      <p>
        <b>{perk.title}.</b> {perk.text}
      </p>
      <p>
        {crew.wounds} of {view.world.fatalWound} wounds. Draws up to {counted(crew.handSize, 'card')}. {cards.hand} in
        hand, {cards.draw} to draw, {cards.discards} discarded; {crew.contamination} of them contamination.
      </p>
      <SignList signs={crewSigns(view, crew)} showRule={showRule} />
      {crew.items.map((item, index) => (
        <ItemName key={index} item={item} />
      ))}
      {hand && hand.length > 0 && <p>Hand: {hand.map(({ title }) => title).join(', ')}.</p>}
      {objective && <Goals goals={[objective]} />}
    </>
  );
}

function SignList({ signs, showRule }: { signs: readonly Sign[]; showRule: Context['showRule'] }): ReactNode {
  return signs.map((sign, index) => (
    <button key={index} type="button" className={styles.link} onClick={() => showRule(sign.topic)}>
      <Badge sign={sign} /> {sign.label}
    </button>
  ));
}
