import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button, Dialog, Loading } from '../ui/index.ts';
import styles from './lab.module.css';
import type { RuleStudyProps } from './rule-study.tsx';

const RuleStudy = lazy(async () => ({ default: (await import('./rule-study.tsx')).RuleStudy }));

/** The button beside a switch. The lab's code is fetched only when it is pressed. */
export function WhatChanges(props: RuleStudyProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { title } = props.rule;
  return (
    <>
      <Button className={styles.ask} variant="quiet" size="small" icon="flask" onClick={() => setOpen(true)}>
        What does this change?<span className="unseen"> {title}</span>
      </Button>
      {isOpen && (
        <Dialog wide title={`${title}, off and on`} onClose={() => setOpen(false)}>
          <Suspense fallback={<Loading />}>
            <RuleStudy {...props} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
