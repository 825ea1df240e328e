import { useState, type ReactElement } from 'react';
import type { Blocked } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { Button, Dialog } from '../../ui/index.ts';
import styles from './dock.module.css';
import { RuleLink } from './rule-link.tsx';

export interface WhyNotProps {
  /** What cannot be done now, each with the rule or topic that says so. */
  readonly blocked: readonly Required<Blocked>[];
  readonly showRule: (id: string) => void;
}

export function WhyNot({ blocked, showRule }: WhyNotProps): ReactElement {
  const [open, setOpen] = useState(false);
  const read = (rule: string): void => {
    setOpen(false);
    showRule(rule);
  };
  return (
    <>
      <Button size="small" variant="quiet" className={styles.whyNot} onClick={() => setOpen(true)}>
        {t('Why not?')}
      </Button>
      {open && (
        <Dialog title={t('Not possible now')} onClose={() => setOpen(false)}>
          {blocked.map(({ label, why, rule }) => (
            <p key={label}>
              <RuleLink onClick={() => read(rule)}>{label}</RuleLink> {why}
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
