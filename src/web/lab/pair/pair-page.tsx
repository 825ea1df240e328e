import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import * as z from 'zod/mini';
import { t } from '../../app/language.ts';
import { useQuery } from '../../app/location.ts';
import { useScreenState } from '../../app/screen-state.ts';
import { Bar } from '../../play/stage.tsx';
import { Button, Choices, Failure, Header, IconButton, Loading } from '../../ui/index.ts';
import { useLoaded, useMedia, usePageIdentity } from '../../ui/index.ts';
import { Half } from './half.tsx';
import { loadPair, toldAt, type LoadedPair } from './load.ts';
import styles from './pair.module.css';

const SIDES = ['off', 'on'] as const;

/** One seed under two set-ups, opened where the two games part. */
export function PairPage(): ReactElement {
  const { game = '' } = useParams();
  const query = useQuery();
  const { value, error } = useLoaded(useCallback((signal) => loadPair(game, query, signal), [game, query]));
  if (error) return <Failure error={error} />;
  return value ? <Pair {...value} /> : <Loading>{t('The bots are playing both games…')}</Loading>;
}

function distanceFromParting(after: number): string {
  const steps = Math.abs(after);
  if (steps === 0) return t('The games part here.');
  return after < 0
    ? t('{steps, plural, one {# step} other {# steps}} before they part.', { steps })
    : t('{steps, plural, one {# step} other {# steps}} after they part.', { steps });
}

function whereAt(step: number, { parting, uses }: LoadedPair): string {
  const [distance, use] = [distanceFromParting(step - parting), uses.indexOf(step) + 1];
  return use === 0 ? distance : `${distance} ${t('Use {use} of {uses}.', { use, uses: uses.length })}`;
}

function Pair(pair: LoadedPair): ReactElement {
  const { title, parting, uses, last } = pair;
  const { definition } = pair.on.reel.playable;
  usePageIdentity(title, definition.id);
  const [kept, setStep] = useScreenState('step', z.int().check(z.nonnegative()), parting);
  const [shown, setShown] = useScreenState('side', z.enum(SIDES), 'on');
  const roomy = useMedia('(width >= 760px)');
  const step = Math.min(kept, last);
  const leadTo = (to: number | undefined): { disabled: boolean; onClick: () => void } => ({
    disabled: to === undefined || to === step || to < 0 || to > last,
    onClick: () => setStep(to ?? step),
  });
  return (
    <div className={styles.page}>
      <Header>
        <h1>{title}</h1>
        {!roomy && (
          <Choices
            label={t('Which game')}
            hideLabel
            items={SIDES.map((value) => ({ value, label: pair[value].name }))}
            value={shown}
            onChange={setShown}
          />
        )}
      </Header>
      <main>
        <div className={styles.halves}>
          {(roomy ? SIDES : [shown]).map((side) => (
            <Half
              key={side}
              {...pair[side]}
              step={step}
              told={toldAt(step, pair[side], pair[side === 'on' ? 'off' : 'on'])}
            />
          ))}
        </div>
        <Bar>
          <div className={styles.steps}>
            <IconButton icon="back" label={t('Step back')} {...leadTo(step - 1)} />
            <p role="status">{whereAt(step, pair)}</p>
            <IconButton icon="next" label={t('Step forward')} {...leadTo(step + 1)} />
          </div>
          <div className={styles.jumps}>
            {uses.length > 0 && (
              <Button size="small" {...leadTo(uses.findLast((use) => use < step))}>
                {t('Previous use')}
              </Button>
            )}
            <Button size="small" {...leadTo(parting)}>
              {t('Parting')}
            </Button>
            {uses.length > 0 && (
              <Button size="small" {...leadTo(uses.find((use) => use > step))}>
                {t('Next use')}
              </Button>
            )}
            <Button size="small" {...leadTo(last)}>
              {t('End')}
            </Button>
          </div>
        </Bar>
      </main>
    </div>
  );
}
