import { useRef, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { t } from '../../app/language.ts';
import { Button, IconButton, useScreen } from '../../ui/index.ts';
import styles from './dock.module.css';
import { useOverflow } from './use-overflow.ts';
import { WhyNot, type WhyNotProps } from './why-not.tsx';

interface DockProps extends WhyNotProps {
  /** The question, or the name of what has been tapped. */
  readonly title: string;
  readonly titleRef?: Ref<HTMLHeadingElement>;
  /** Lets go of what has been tapped. It is given only while something has been. */
  readonly onBack: (() => void) | undefined;
  /** The one button that makes the choice. */
  readonly confirm: ReactNode;
  /** Nothing on the field is to be tapped, so the dock rises over it unasked, to show all that it holds. */
  readonly mayRise: boolean;
  /** Shown above the question, on a desk only. */
  readonly preface?: ReactNode;
  /** Actions or items, and last the button that ends the turn. On a phone they give way to whatever is tapped. */
  readonly kit: ReactNode;
  /** Changes when the contents are new, and so to be read from the top. */
  readonly page: string;
  readonly children: ReactNode;
}

/**
 * Where a board asks its question. The question, Back and the confirming button share a row that never scrolls. If the
 * rest does not fit on a phone, More raises the dock over the field.
 */
export function Dock(props: DockProps): ReactElement {
  const { title, titleRef, onBack, confirm, blocked, showRule, mayRise, preface, kit, page, children } = props;
  const dock = useRef<HTMLElement>(null);
  const [raisedOn, raiseOn] = useState<string>();
  if (raisedOn !== undefined && raisedOn !== page) raiseOn(undefined);
  const raised = raisedOn === page;
  const [overflows, body] = useOverflow();
  useScreen(`${page} ${raised}`, dock);
  return (
    <section
      ref={dock}
      className={styles.dock}
      aria-label={t('Actions')}
      data-engaged={onBack !== undefined}
      data-may-rise={mayRise || raised}
    >
      {preface && <div className={styles.preface}>{preface}</div>}
      <div className={styles.readout} role="group" aria-label={t('Readout')}>
        <div className={styles.head}>
          {onBack && <IconButton icon="back" size="small" variant="plain" label={t('Back')} onClick={onBack} />}
          <h2 ref={titleRef} tabIndex={-1}>
            {title}
          </h2>
          {!onBack && blocked.length > 0 && <WhyNot blocked={blocked} showRule={showRule} />}
          {!mayRise && (overflows || raised) && (
            <Button size="small" className={styles.more} onClick={() => raiseOn(raised ? undefined : page)}>
              {raised ? t('Less') : t('More')}
            </Button>
          )}
          {confirm}
        </div>
        <div key={page} ref={body} className={`${styles.body} more-below`} tabIndex={0}>
          {children}
        </div>
      </div>
      <div className={styles.kit}>{kit}</div>
    </section>
  );
}

/** Fills what is left of the dock with as many of its children as fit whole. They must hold nothing to press. */
export function IfRoom({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.ifRoom}>{children}</div>;
}
