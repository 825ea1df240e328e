import { useCallback, type ReactElement, type ReactNode } from 'react';
import type { GameEvent } from '../../kernel/index.ts';
import { inOwnWords, t } from '../app/language.ts';
import type { GameScreen } from '../games/screen.ts';
import { percent } from '../games/words.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import type { Chances, Side } from '../match/local/chances.ts';
import { estimateChances } from '../match/local/index.ts';
import { Icon, messageOf, useLoaded } from '../ui/index.ts';
import styles from './chance-chart.module.css';
import { weightiest } from './recap.ts';
import { turningPoints, type TurningPoint } from './turning-points.ts';

/** A finished match's chances, as a worker estimates them. */
export function useChances(client: MatchClient): { value?: Chances; error?: unknown } {
  return useLoaded(useCallback(async (signal) => estimateChances(await client.exportSave(), signal), [client]));
}

interface ChanceChartProps {
  screen: GameScreen;
  snapshot: Snapshot;
  chances: ReturnType<typeof useChances>;
  onReplay: (step: number) => void;
}

/** Each side's chance of winning through a game, and the way to the moments that turned it. */
export function ChanceChart({ screen, snapshot: { view, log }, chances, onReplay }: ChanceChartProps): ReactNode {
  const { value, error } = chances;
  if (error) return <small>{t('The chances could not be estimated ({reason}).', { reason: messageOf(error) })}</small>;
  const lineOf = (step: number): GameEvent[] => weightiest(screen.story, log[step]?.events ?? [], 1);
  const moments = turningPoints(value?.sides ?? [], (step) => lineOf(step).length > 0);
  const lookOf = ({ seats }: Side) => screen.story.side(view, seats);

  return (
    <section className={styles.chances} aria-label={t('Chance of winning')} aria-busy={!value}>
      <h3>{t('Chance of winning')}</h3>
      <small>
        {value
          ? t('An estimate, from {count, plural, one {# game} other {# games}} played on by bots.', {
              count: value.playouts,
            })
          : t('Working it out…')}
      </small>
      <div className={styles.plot}>{value && <Plot {...value} moments={moments} lookOf={lookOf} />}</div>
      <ul className={styles.legend}>
        {value?.sides.map((side, index) => (
          <li key={index}>
            <svg width="28" height="8" aria-hidden>
              <path d="M0 4H28" {...strokeOf(lookOf(side).colour, index)} />
            </svg>
            {lookOf(side).name}
          </li>
        ))}
      </ul>
      <ol className={styles.moments} aria-label={t('The moments that turned it')}>
        {moments.map(({ step, side, before, after }, index) => (
          <li key={step}>
            <button type="button" onClick={() => onReplay(step)}>
              <b className={styles.mark}>{index + 1}</b>
              <span>
                {lineOf(step).map((event) => inOwnWords(event).text)}{' '}
                <small>
                  {t('Round {round}. {name}: from {before} to {after}.', {
                    round: value?.rounds[step - 1] ?? 0,
                    name: lookOf(side).name,
                    before: percent(before),
                    after: percent(after),
                  })}
                </small>
              </span>
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

/** Colour is never all that tells two neighbouring sides apart. */
const strokeOf = (colour: string, index: number) => ({
  stroke: colour,
  strokeDasharray: DASHES[index % DASHES.length],
});

interface PlotProps extends Chances {
  moments: readonly TurningPoint[];
  lookOf: (side: Side) => { colour: string };
}

/** The lines stretch with the box. The words and marks are laid over them, and keep their size. */
function Plot({ sides, rounds, moments, lookOf }: PlotProps): ReactElement {
  const across = (step: number): number => (100 * step) / Math.max(rounds.length - 1, 1);
  const down = (chance: number): number => 100 * (1 - chance);
  const starts = rounds.flatMap((round, step) => (round > 0 && round !== rounds[step - 1] ? [{ round, step }] : []));
  const every = Math.ceil(starts.length / 8);
  return (
    <div aria-hidden>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path
          className={styles.grid}
          d={`M0 0H100M0 50H100M0 100H100${starts.map(({ step }) => `M${across(step)} 0V100`).join('')}`}
        />
        {sides.map((side, index) => (
          <polyline
            key={index}
            points={side.chances.map((chance, step) => `${across(step)},${down(chance)}`).join(' ')}
            {...strokeOf(lookOf(side).colour, index)}
          />
        ))}
      </svg>
      {[0, 0.5, 1].map((chance) => (
        <small key={chance} className={styles.level} style={{ top: `${down(chance)}%` }}>
          {percent(chance)}
        </small>
      ))}
      {starts
        .filter((_, index) => index % every === 0)
        .map(({ round, step }) => (
          <small key={step} className={styles.round} style={{ left: `${across(step)}%` }}>
            {round}
          </small>
        ))}
      {moments.map(({ step, after }, index) => (
        <b key={step} className={styles.mark} style={{ left: `${across(step)}%`, top: `${down(after)}%` }}>
          {index + 1}
        </b>
      ))}
    </div>
  );
}
