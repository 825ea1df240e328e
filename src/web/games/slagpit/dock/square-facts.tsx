import type { ReactElement } from 'react';
import type { Square } from '../../../../games/slagpit/arena/index.ts';
import { t } from '../../../app/language.ts';
import { RuleLink } from '../../layout/index.ts';
import type { DockProps } from './dock-props.ts';
import { factsOf } from './facts.ts';
import styles from './readout.module.css';

/** Who and what is on a square. As an `aside` to an offer, it shows only where there is room. */
export function SquareFacts({
  view,
  rules,
  showRule,
  square,
  aside,
}: DockProps & { square: Square; aside: boolean }): ReactElement {
  const facts = factsOf(view, rules, square);
  return (
    <div className={styles.facts} data-aside={aside}>
      {!aside && facts.length === 0 && <p>{t('Bare floor.')}</p>}
      {facts.map(({ title, text, topic }, index) => (
        <p key={index}>
          {topic ? <RuleLink onClick={() => showRule(topic)}>{title}</RuleLink> : <b>{title}</b>} {text}
        </p>
      ))}
    </div>
  );
}
