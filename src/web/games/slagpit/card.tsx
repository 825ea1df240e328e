import '@fontsource/barlow-condensed/500.css';
import type { ComponentProps, ReactElement } from 'react';
import { InlineIcon } from '../../../art/icon.tsx';
import { lookOf, sideColour } from '../../../art/slagpit/index.ts';
import { t } from '../../app/language.ts';
import styles from './card.module.css';
import { Pips } from './pips.tsx';
import type { BoutView } from './types.ts';
import { cardName, cardText } from './words.ts';

interface CardProps extends ComponentProps<'button'> {
  readonly world: BoutView;
  readonly card: string;
  /** A weapon's full load, if absent. */
  readonly ammo?: number | null;
}

/** It takes the size that it is given, and shows as much as that has room for. */
export function Card({ world, card, ammo, ...button }: CardProps): ReactElement {
  const [weapon, gear] = [world.weapons[card], world.gear[card]];
  const { icon, colour } = lookOf(world, card);
  return (
    <button type="button" className={styles.card} data-kind={weapon ? 'weapon' : 'gear'} {...button}>
      <span className={styles.face}>
        <span className={styles.art} style={{ color: gear?.team === undefined ? colour : sideColour(gear.team) }}>
          <InlineIcon path={icon} />
        </span>
        <b>{cardName(world, card)}</b>
        {weapon && (
          <span className={styles.figures}>
            <span>{t('{dice}D', { dice: weapon.dice })}</span>
            <Pips kind="heat" value={weapon.heat} most={0} />
            {weapon.ammo !== undefined && <Pips kind="ammo" value={ammo ?? weapon.ammo} most={weapon.ammo} />}
          </span>
        )}
        <span className={styles.text}>{cardText(world, card)}</span>
      </span>
    </button>
  );
}
