import type { ReactElement } from 'react';
import { capitalised } from '../../../../kernel/index.ts';
import { PERKS, type Build } from '../../../../games/slagpit/content/content.ts';
import { BUILD_LIMITS } from '../../../../games/slagpit/content/frames.ts';
import { STANDARD } from '../../../../games/slagpit/content/tunings.ts';
import { t } from '../../../app/language.ts';
import { Notice, NumberField, Row, Select } from '../../../ui/index.ts';

export const START_BUILD: Build = { health: 4, speed: 2, accuracy: 2, perk: PERKS[0] };

export function PointBuy({ build, onChange }: { build: Build; onChange: (build: Build) => void }): ReactElement {
  const left = BUILD_LIMITS.points - build.health - build.speed - build.accuracy;
  return (
    <>
      <Row>
        {(['health', 'speed', 'accuracy'] as const).map((figure) => (
          <NumberField
            key={figure}
            label={capitalised(figure)}
            value={build[figure]}
            min={BUILD_LIMITS[figure].min}
            max={Math.min(BUILD_LIMITS[figure].max, build[figure] + left)}
            onChange={(value) => onChange({ ...build, [figure]: value })}
          />
        ))}
      </Row>
      <Notice>
        {left > 0
          ? t('{left, plural, one {# point} other {# points}} still to spend.', { left })
          : t('Every point is spent. Lower one figure to raise another.')}
      </Notice>
      <Select
        label={t('Perk')}
        value={build.perk}
        items={PERKS.map((value) => ({ value, label: STANDARD.perks[value].text }))}
        onChange={(perk) => onChange({ ...build, perk })}
      />
    </>
  );
}
