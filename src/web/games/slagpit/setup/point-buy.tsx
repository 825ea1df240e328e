import type { ReactElement } from 'react';
import { textOfPerk } from '../../../../games/slagpit/content/card-text.ts';
import { PERKS, type Build } from '../../../../games/slagpit/content/content.ts';
import { BUILD_LIMITS } from '../../../../games/slagpit/content/frames.ts';
import type { Figures } from '../../../../games/slagpit/content/tunings.ts';
import { t } from '../../../app/language.ts';
import { Notice, NumberField, Row, Select } from '../../../ui/index.ts';

export const START_BUILD: Build = { health: 4, speed: 2, accuracy: 2, perk: PERKS[0] };

interface PointBuyProps {
  readonly figures: Figures;
  /** In points. */
  readonly build: Build;
  readonly onChange: (build: Build) => void;
}

export function PointBuy({ figures, build, onChange }: PointBuyProps): ReactElement {
  const labels = { health: t('Health'), speed: t('Speed'), accuracy: t('Accuracy') };
  const left = BUILD_LIMITS.points - build.health - build.speed - build.accuracy;
  return (
    <>
      <Row>
        {(['health', 'speed', 'accuracy'] as const).map((figure) => (
          <NumberField
            key={figure}
            label={labels[figure]}
            value={build[figure]}
            min={BUILD_LIMITS[figure].min}
            max={Math.min(BUILD_LIMITS[figure].max, build[figure] + left)}
            onChange={(value) => onChange({ ...build, [figure]: value })}
          />
        ))}
      </Row>
      <Notice>
        {t('You will have {health} health.', { health: figures.healthFor(build.health) })}{' '}
        {left > 0
          ? t('{left, plural, one {# point} other {# points}} still to spend.', { left })
          : t('Every point is spent. Lower one figure to raise another.')}
      </Notice>
      <Select
        label={t('Perk')}
        value={build.perk}
        items={PERKS.map((value) => ({ value, label: textOfPerk(figures, value) }))}
        onChange={(perk) => onChange({ ...build, perk })}
      />
    </>
  );
}
