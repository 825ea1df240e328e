import type { ReactElement } from 'react';
import type { RuleInfo } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { sceneRoute } from '../learn/library.ts';
import { climbRoute } from '../setup/ladder.ts';
import { ButtonLink, Card, Row } from '../ui/index.ts';
import styles from './ending.module.css';

/** The offer of one more house rule. `count` is how many the next game would have. */
export function NextRule({ rule, count }: { rule: RuleInfo; count: number }): ReactElement {
  const scene = sceneRoute(rule);
  return (
    <Card className={styles.next} role="group" aria-label={t('One more rule?')}>
      <h3>
        {t('One more rule?')} <span>{rule.title}</span>
      </h3>
      <p>{rule.text}</p>
      <Row>
        {scene && (
          <ButtonLink size="small" icon="play" to={`${scene}?first=${count}`}>
            {t('Try it')}
          </ButtonLink>
        )}
        <ButtonLink size="small" variant="primary" to={climbRoute(rule.game, count)}>
          {t('Rematch with it')}
        </ButtonLink>
      </Row>
    </Card>
  );
}
