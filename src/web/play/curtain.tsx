import { useState, type ReactElement } from 'react';
import type { Seat } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { namesOf } from '../games/words.ts';
import type { Snapshot } from '../match/client.ts';
import { Button, Card, Icon, isOccupied, Row } from '../ui/index.ts';
import styles from './curtain.module.css';

interface CurtainProps {
  snapshot: Snapshot;
  /** Whom the screen is for next. */
  seat: Seat;
  lookAs: (seat: Seat) => void;
}

/** The card takes the focus, and not its button, so that no stray Enter shows a secret. */
function takeFocus(card: HTMLElement | null): void {
  if (!isOccupied()) card?.focus();
}

/** Hangs over the public view while the screen changes hands. No secret is behind it. */
export function Curtain({ snapshot: { view, seats }, seat, lookAs }: CurtainProps): ReactElement {
  const [choosing, setChoosing] = useState(false);
  const name = namesOf(view, seat);
  return (
    <div className={styles.curtain}>
      <Card ref={takeFocus} role="group" aria-label={t('Hand-over')} tabIndex={-1}>
        <Icon name="eye" size={36} />
        <h2>{t('Pass the screen to {name}', { name })}</h2>
        <p>{t('Everyone else, look away.')}</p>
        <Button variant="primary" size="large" onClick={() => lookAs(seat)}>
          {t('I am {name}', { name })}
        </Button>
        <Button variant="quiet" size="small" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          {t('Someone else wants a look first')}
        </Button>
        {choosing && (
          <Row>
            {seats
              .filter((other) => other !== seat)
              .map((other) => (
                <Button key={other} onClick={() => lookAs(other)}>
                  {t('I am {name}', { name: namesOf(view, other) })}
                </Button>
              ))}
          </Row>
        )}
      </Card>
    </div>
  );
}
