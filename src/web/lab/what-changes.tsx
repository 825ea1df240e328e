import { lazy, Suspense, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { BASE } from '../../kernel/index.ts';
import { useScreenState } from '../app/screen-state.ts';
import { Button, Dialog, Loading } from '../ui/index.ts';
import styles from './lab.module.css';
import type { RuleStudyProps } from './rule-study.tsx';

const RuleStudy = lazy(async () => ({ default: (await import('./rule-study.tsx')).RuleStudy }));

/** The changes to the base numbers, to be studied as a rule is. */
export const TWEAKS: RuleStudyProps['rule'] = { id: BASE, title: 'Tweaked numbers' };

/** The button beside a switch, or with `plain` among other buttons. The lab's code is fetched only when it is pressed. */
export function WhatChanges({ plain, ...props }: RuleStudyProps & { plain?: boolean }): ReactElement {
  const { id, title } = props.rule;
  const [isOpen, setOpen] = useScreenState(`changes:${props.definition.id}:${id}`, z.boolean(), false);
  return (
    <>
      <Button
        {...(!plain && { className: styles.ask, variant: 'quiet' })}
        size="small"
        icon="flask"
        onClick={() => setOpen(true)}
      >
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
