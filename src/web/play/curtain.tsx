import { useState, type ReactElement } from 'react';
import type { Seat } from '../../kernel/index.ts';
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
      <Card ref={takeFocus} role="group" aria-label="Hand-over" tabIndex={-1}>
        <Icon name="eye" size={36} />
        <h2>Pass the screen to {name}</h2>
        <p>Everyone else, look away.</p>
        <Button variant="primary" size="large" onClick={() => lookAs(seat)}>
          I am {name}
        </Button>
        <Button variant="quiet" size="small" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          Someone else wants a look first
        </Button>
        {choosing && (
          <Row>
            {seats
              .filter((other) => other !== seat)
              .map((other) => (
                <Button key={other} onClick={() => lookAs(other)}>
                  I am {namesOf(view, other)}
                </Button>
              ))}
          </Row>
        )}
      </Card>
    </div>
  );
}
