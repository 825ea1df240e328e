import { useMemo, type ReactElement, type ReactNode } from 'react';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import type { Draft } from '../games/screen.ts';
import { Button, Icon } from '../ui/index.ts';
import styles from './setup.module.css';

/** The bar that keeps a form's main button in sight, with the reason if it cannot be pressed. */
export function StartBar({ problem, children }: { problem?: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.start}>
      {problem && <p role="alert">{problem}</p>}
      {children}
    </div>
  );
}

interface CautionsProps extends Playable {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** For a `StartBar`: what the game would have people know before they start this draft. */
export function Cautions({ definition, screen, draft, onChange }: CautionsProps): ReactElement {
  const cautions = useMemo(() => screen.cautions?.(definition, draft) ?? [], [definition, screen, draft]);
  return (
    <div className={styles.cautions} role="status" aria-label={t('Cautions')}>
      {cautions.map(({ text, remedy }) => (
        <div key={text}>
          <Icon name="warning" size={18} />
          <span>{text}</span>
          {remedy && (
            <Button size="small" onClick={() => onChange(remedy.draft)}>
              {remedy.label}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
