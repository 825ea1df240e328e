import type { CSSProperties, ReactElement } from 'react';
import { sideColour } from '../../../../art/slagpit/index.ts';
import { caption, rich, t } from '../../../app/language.ts';
import { nameOf } from '../../words.ts';
import { Card } from '../card.tsx';
import { ownSide, pressOn, type DockProps } from './dock-props.ts';
import styles from './hand.module.css';

/** A press on a card only picks it up, to be read or aimed. */
export function Hand(props: DockProps): ReactElement {
  const { seat, tool } = props.controls;
  const { world, hand } = ownSide(props);
  const { numbers, frames, gear } = world;
  const fighter = world.fighters[seat];
  return (
    <div className={styles.hand} role="group" aria-label={t('Cards')}>
      {fighter && (
        <p className={styles.sheet} style={{ '--side': sideColour(fighter.side) } as CSSProperties}>
          {rich('<b>{name}</b> {frame} · speed {speed} · accuracy {accuracy}', {
            name: nameOf(props.view, seat),
            frame: caption(frames[fighter.frame ?? '']?.name ?? ''),
            speed: fighter.speed,
            accuracy: fighter.build.accuracy,
          })}
        </p>
      )}
      {hand.map(
        (each) =>
          each.card && (
            <Card
              key={each.key}
              world={world}
              card={each.card}
              ammo={each.ammo}
              aria-pressed={each === tool}
              // Armour is never played, and is not idle for that.
              data-idle={each.blocked !== undefined && gear[each.card]?.effect !== 'armour'}
              title={each.blocked?.why}
              onClick={() => pressOn(props, each)}
            />
          ),
      )}
      <Slots kind="weapon" count={numbers.weaponLimit + 1 - (fighter?.weapons.length ?? 0)} />
      <Slots kind="gear" count={fighter ? fighter.handSize - fighter.gear.length : numbers.gearLimit} />
    </div>
  );
}

/** The room that is left in a hand. */
function Slots({ kind, count }: { kind: 'weapon' | 'gear'; count: number }): ReactElement[] {
  return Array.from({ length: count }, (_, index) => <i key={index} className={styles.slot} data-kind={kind} />);
}
