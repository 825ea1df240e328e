import type { ReactElement } from 'react';
import { icons } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import type { DiveView } from '../../../games/brinelock/types.ts';
import { t } from '../../app/language.ts';
import { percent } from '../words.ts';
import styles from './gauges.module.css';
import { SIDE } from './station/geometry.ts';

interface GaugesProps {
  world: DiveView;
  showRule: (id: string) => void;
}

/** The round, the water and the bell. Each opens the rules that explain it. */
export function Gauges({ world, showRule }: GaugesProps): ReactElement {
  const { round, lastRound, water, bell } = world;
  return (
    <div className={styles.gauges}>
      <button type="button" onClick={() => showRule('round')}>
        <b>
          {t('Round {round}', { round: Math.max(round, 1) })}
          <small>/{lastRound}</small>
        </b>
      </button>
      <button type="button" data-alarm={water.floodChance > 0 || undefined} onClick={() => showRule('water')}>
        <InlineIcon path={icons.waves} />
        <span
          className={styles.gauge}
          role="img"
          aria-label={t('Water gauge: {gauge} of {floodsAt}.', { gauge: water.gauge, floodsAt: water.floodsAt })}
        >
          {Array.from({ length: water.floodsAt }, (_, mark) => (
            <i key={mark} data-full={mark < water.gauge || undefined} />
          ))}
        </span>
        {waterText(world)}
      </button>
      <button type="button" data-ready={bell.winchFree || undefined} onClick={() => showRule('bell')}>
        {bellText(bell)}
      </button>
    </div>
  );
}

function waterText({ round, water: { floods, floodChance, fromRound } }: DiveView): string {
  if (floods >= SIDE) return t('Station lost');
  if (round < fromRound) return t('Rises from round {fromRound}', { fromRound });
  const [level, chance] = [SIDE - floods, percent(floodChance)];
  if (floodChance === 0) return t('Level {level} floods next', { level });
  return level === 1 ? t('Station lost: {chance}', { chance }) : t('Level {level} floods: {chance}', { level, chance });
}

function bellText({ winchFree, backInRound, aboard, seats }: DiveView['bell']): string {
  if (!winchFree) return t('Bell stuck');
  return backInRound === undefined
    ? t('Bell: {count} of {seats}', { count: aboard.length, seats })
    : t('Bell back: round {backInRound}', { backInRound });
}
