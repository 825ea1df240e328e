import type { ReactElement } from 'react';
import type { Rolled } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
import { Button } from '../../../ui/index.ts';

/** The dice that wait for their owner. A tap on the arena, or any key, rolls them too. */
export function OwnRoll({ roll: { faces }, onRoll }: { roll: Rolled; onRoll: () => void }): ReactElement {
  return (
    <Button size="small" variant="primary" icon="dice" onClick={onRoll}>
      {t('Roll {count, plural, one {# die} other {# dice}}', { count: faces.length })}
    </Button>
  );
}
