import type { ReactElement, ReactNode } from 'react';
import type { CrewView, IntruderView, RoomId, RoomView } from '../../../../games/brinelock/types.ts';
import { listed } from '../../../../kernel/index.ts';
import { rich, t } from '../../../app/language.ts';
import { nameOf, namesOf } from '../../words.ts';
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
    crew && {
      title: t('{label}: {value}', { label: nameOf(view, crew.seat), value: crew.role.title }),
      body: <CrewDetails crew={crew} {...context} />,
    }
  );
}

function RoomDetails({ room, view, showRule }: Context & { room: RoomView }): ReactElement {
  const { face } = room;
  const { intruders, recipes } = view.world;
  return (
    <>
      {intruders
        .filter((intruder) => intruder.room === room.id)
        .map((intruder) => (
          <p key={intruder.id}>
            {rich('<b>{intruder}:</b> {damage} more damage kills it.', {
              intruder: intruder.title,
              damage: intruder.toKill - intruder.damage,
            })}{' '}
            {intentOf(view, intruder)}
          </p>
        ))}
      {face && <p>{rich('<b>Room action:</b> {text}', { text: face.text })}</p>}
      <SignList signs={roomSigns(view, room)} showRule={showRule} />
      {room.floor.map((item, index) => (
        <ItemName key={index} item={item} />
      ))}
      {face?.kind === 'crafting-room' &&
        recipes.map(({ item, from }) => (
          <p key={item.id}>
            {rich('<b>{item}</b> from {parts}.', { item: item.title, parts: listed(from.map(({ title }) => title)) })}{' '}
            {item.text}
          </p>
        ))}
      <p>{factsOf(view, room).join(' ')}</p>
    </>
  );
}

function factsOf(view: SeatView, { face, token, faceUp, searches, level, flooded, exits }: RoomView): string[] {
  const passages = exits.map((exit) => roomName(view, exit));
  return [
    flooded ? t('Level {level}, flooded.', { level }) : t('Level {level}.', { level }),
    !faceUp && (face ? t('Seen, but not yet entered.') : t('Unexplored.')),
    token &&
      t(
        'Its token: search value {searches}{symbol, select, malfunction {, malfunction} fire {, fire} slime {, slime} ' +
          'noise {, noise} turret {, turret} other {}}.',
        { searches: token.searches, symbol: token.symbol },
      ),
    faceUp &&
      face?.colour &&
      t(
        '{searches, plural, one {# search} other {# searches}} left, ' +
          'for {colour, select, red {red items} yellow {yellow items} other {green items}}.',
        { searches, colour: face.colour },
      ),
    face?.terminal && t('It has a terminal.'),
    face?.usesLeft !== undefined && t('{uses, plural, one {# use} other {# uses}} left.', { uses: face.usesLeft }),
    t('Passages: {rooms}.', { rooms: listed(passages, 'commas') }),
  ].filter((fact) => typeof fact === 'string');
}

const roomName = (view: SeatView, room: RoomId): string => view.world.rooms[room]?.name ?? '';

function intentOf(view: SeatView, { attacks, huntsTo, drawnTo, room }: IntruderView): string {
  if (attacks.length > 0) return t('At the tide it attacks {names}.', { names: namesOf(view, ...attacks) });
  if (huntsTo === undefined || huntsTo === room) return t('At the tide it stays.');
  const next = roomName(view, huntsTo);
  return drawnTo === undefined || drawnTo === huntsTo
    ? t('At the tide it moves to {room}.', { room: next })
    : t('At the tide it moves to {room}, drawn by {loudRoom}.', { room: next, loudRoom: roomName(view, drawnTo) });
}

function CrewDetails({ crew, view, showRule }: Context & { crew: CrewView }): ReactElement {
  const { perk, cards, hand = [], objective, wounds, handSize, contamination } = crew;
  const held = hand.map(({ title }) => title);
  return (
    <>
      {crew.plan && <Plan view={view} bot={crew} />}
      <p>
        <b>{perk.title}.</b> {perk.text}
      </p>
      <p>
        {t(
          '{wounds} of {fatalWound} wounds. Draws up to {handSize, plural, one {# card} other {# cards}}. ' +
            '{hand} in hand, {draw} to draw, {discards} discarded; {contamination} of them contamination.',
          {
            wounds,
            fatalWound: view.world.fatalWound,
            handSize,
            hand: cards.hand,
            draw: cards.draw,
            discards: cards.discards,
            contamination,
          },
        )}
      </p>
      <SignList signs={crewSigns(view, crew)} showRule={showRule} />
      {crew.items.map((item, index) => (
        <ItemName key={index} item={item} />
      ))}
      {held.length > 0 && <p>{t('Hand: {cards}.', { cards: listed(held, 'commas') })}</p>}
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
