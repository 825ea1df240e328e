import type { ReactElement } from 'react';
import { icons, INTRUDER_ICONS, MARKER_ICONS, PALETTE, suitColour } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import type { CrewView, Place, RoomView, Status } from '../../../games/brinelock/types.ts';
import { listed, msg, type Text } from '../../../kernel/index.ts';
import { inWords, t } from '../../app/language.ts';
import { nameOf } from '../words.ts';
import styles from './signs.module.css';
import type { SeatView } from './types.ts';

/** A token on a room or a crew member: small on the board, and spelt out in the panel. */
export interface Sign {
  readonly label: string;
  readonly colour: string;
  readonly icon?: string | undefined;
  /** A character or two beside the icon. */
  readonly text?: string | undefined;
  /** The house rule or topic that explains it. */
  readonly topic: string;
}

const TURRETS: Record<Status, { text: Text; label: Text }> = {
  green: { text: msg('off'), label: msg('Green turret: off') },
  yellow: { text: '!', label: msg('Yellow turret: shoots intruders') },
  red: { text: '!!', label: msg('Red turret: shoots everyone') },
};

const sign = (label: string, colour: string, icon: string, topic: string, text?: number | string): Sign => ({
  label,
  colour,
  icon,
  topic,
  text: text?.toString(),
});

export function roomSigns(view: SeatView, room: RoomView): Sign[] {
  const { noise, turret, floor } = room;
  return [
    noise > 0 &&
      sign(
        t('{noise, plural, one {# noise token} other {# noise tokens}}', { noise }),
        PALETTE.amber,
        icons.soundWaves,
        'noise',
        noise,
      ),
    room.fire && sign(t('On fire'), PALETTE.fire, icons.flame, 'hazards'),
    room.malfunction && sign(t('Malfunction: no room action'), PALETTE.foam, icons.gears, 'hazards'),
    room.slime && sign(t('Slime room'), PALETTE.slime, icons.drippingGoo, 'hazards'),
    turret &&
      sign(
        inWords(TURRETS[turret.status].label),
        PALETTE[turret.status],
        icons.sentryGun,
        'hazards',
        inWords(TURRETS[turret.status].text),
      ),
    floor.length > 0 &&
      sign(
        t('On the floor: {items}', {
          items: listed(
            floor.map(({ title }) => title),
            'commas',
          ),
        }),
        PALETTE.brass,
        icons.cardboardBox,
        'items',
      ),
    ...view.world.crew.map(
      ({ seat, plan, room: from }) =>
        plan?.room === room.id &&
        from !== room.id &&
        sign(
          t('{name} is on the way here', { name: nameOf(view, seat) }),
          suitColour(seat),
          icons.footsteps,
          'bots',
          seat + 1,
        ),
    ),
    ...markerSigns(view, (place) => 'room' in place && place.room === room.id),
  ].filter((each) => !!each);
}

export function crewSigns(view: SeatView, { seat, slimed, larva }: CrewView): Sign[] {
  return [
    slimed && sign(t('Slimed: draws intruders more easily'), PALETTE.slime, icons.drippingGoo, 'hazards'),
    larva > 0 &&
      sign(
        t('A larva hatches in {larva, plural, one {# tide} other {# tides}}', { larva }),
        PALETTE.brood,
        INTRUDER_ICONS.larva,
        'larvae',
        larva,
      ),
    ...markerSigns(view, (place) => 'seat' in place && place.seat === seat),
  ].filter((each) => !!each);
}

function markerSigns({ markers }: SeatView, isHere: (place: Place) => boolean): Sign[] {
  const named: Readonly<Record<string, string>> = PALETTE;
  return markers
    .filter(({ place }) => isHere(place))
    .map(({ label, glyph, icon = '', colour, rule }) => ({
      label,
      colour: colour ? (named[colour] ?? colour) : PALETTE.teal,
      icon: MARKER_ICONS[icon],
      // A picture replaces a mere initial, but not a count, nor the letter that says what a status's colour says.
      text: MARKER_ICONS[icon] && !(colour && colour in named) && /^[A-Z†]$/.test(glyph) ? undefined : glyph,
      topic: rule,
    }));
}

export function Badge({ sign: { colour, icon, text } }: { sign: Sign }): ReactElement {
  return (
    <span className={styles.badge} style={{ borderColor: colour }} aria-hidden>
      <span style={{ color: colour }}>{icon && <InlineIcon path={icon} />}</span>
      {text}
    </span>
  );
}

export function Badges({ signs, className = '' }: { signs: readonly Sign[]; className?: string }): ReactElement {
  return (
    <span className={`${styles.badges} ${className}`}>
      {signs.map((each, index) => (
        <Badge key={index} sign={each} />
      ))}
    </span>
  );
}
