import { useState, type ReactElement } from 'react';
import type { ObjectiveView } from '../../../games/brinelock/types.ts';
import { t } from '../../app/language.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { Goals } from './goals.tsx';

/** The way to a secret objective, on a screen that others can see. */
export function SecretGoal({ name, objective }: { name: string; objective: ObjectiveView }): ReactElement {
  const [stage, setStage] = useState<'warned' | 'shown'>();
  return (
    <>
      <Button size="small" icon="lock" onClick={() => setStage('warned')}>
        {t('Your secret objective')}
      </Button>
      {stage && (
        <Dialog title={t('Your secret objective')} onClose={() => setStage(undefined)}>
          {stage === 'shown' ? (
            <Goals goals={[objective]} />
          ) : (
            <>
              <p>{t('Everyone else, look away.')}</p>
              <Button variant="primary" onClick={() => setStage('shown')}>
                {t('I am {name}', { name })}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
