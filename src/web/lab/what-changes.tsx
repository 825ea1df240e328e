// The buttons that lead from a set-up to the lab, whose code is fetched only when one is about to be pressed.
import { lazy, Suspense, useMemo, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { BASE, english, msg, type GameDefinition, type OptionRequest, type RuleData } from '../../kernel/index.ts';
import { caption, rich, t } from '../app/language.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Draft } from '../games/screen.ts';
import { Button, Dialog, Loading, toast } from '../ui/index.ts';
import { withApplied } from './apply.ts';
import styles from './lab.module.css';
import { labRequest, type AnswerProps } from './question.ts';
import type { RuleStudyProps } from './rule-study.tsx';
import { warmUp } from './runner.ts';

const fetchStudy = () => import('./rule-study.tsx');
const RuleStudy = lazy(async () => ({ default: (await fetchStudy()).RuleStudy }));
const FindNumber = lazy(async () => ({ default: (await import('./find-number.tsx')).FindNumber }));

/** The changes to the base numbers, to be studied as a rule is. */
export const TWEAKS: RuleStudyProps['rule'] = { id: BASE, title: english(msg('Tweaked numbers')) };

interface Drafted {
  definition: GameDefinition;
  draft?: Draft;
  /** With it, values that the lab has tried can be put into the draft. */
  onChange?: (draft: Draft) => void;
}

interface LabButtonProps extends Drafted {
  /** Tells it from the page's other such buttons. */
  name: string;
  title: string;
  /** The rule that is studied, if it is data. */
  data?: RuleData;
  button: ComponentProps<typeof Button>;
  children: (onApply: AnswerProps['onApply']) => ReactNode;
}

function LabButton({ definition, draft, onChange, name, title, data, button, children }: LabButtonProps): ReactElement {
  const [isOpen, setOpen] = useScreenState(`changes:${definition.id}:${name}`, z.boolean(), false);
  const warm = (): void => {
    warmUp(definition.id);
    // A failure is told if the dialog is opened.
    fetchStudy().catch(() => undefined);
  };
  const onApply =
    draft &&
    onChange &&
    ((values: OptionRequest): void => {
      setOpen(false);
      onChange(withApplied(definition, draft, values, data));
      toast(t('Your set-up has the new values.'));
    });
  return (
    <>
      <Button {...button} onPointerEnter={warm} onFocus={warm} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <Suspense fallback={<Loading />}>{children(onApply)}</Suspense>
        </Dialog>
      )}
    </>
  );
}

type WhatChangesProps = Omit<RuleStudyProps, 'onApply'> & Drafted & { plain?: boolean };

/** The button beside a switch, or with `plain` among other buttons. */
export function WhatChanges({ plain, onChange, ...props }: WhatChangesProps): ReactElement {
  const { definition, draft, rule } = props;
  const title = rule.data ? rule.title : caption(rule.title);
  const children = <>{rich('What does this change?<unseen> {title}</unseen>', { title: title })}</>;
  return (
    <LabButton
      {...{ definition, draft, onChange }}
      name={rule.id}
      title={t('{title} in the lab', { title: title })}
      data={rule.data}
      button={{ ...(!plain && { className: styles.ask, variant: 'quiet' }), size: 'small', icon: 'flask', children }}
    >
      {(onApply) => <RuleStudy {...props} onApply={onApply} />}
    </LabButton>
  );
}

/** Opens the search over any of a draft's options and base numbers. */
export function FindNumberButton(props: Required<Drafted>): ReactElement {
  const { definition, draft } = props;
  const request = useMemo(() => labRequest(definition, draft, 'heuristic'), [definition, draft]);
  return (
    <LabButton
      {...props}
      name=""
      title={t('Find the number')}
      button={{ icon: 'flask', children: t('Find the number') }}
    >
      {(onApply) => <FindNumber {...{ definition, request, onApply }} rule={BASE} />}
    </LabButton>
  );
}
