import type { ReactElement, ReactNode } from 'react';
import type { View } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Topic } from '../games/screen.ts';
import { Icon, Row, Stack } from '../ui/index.ts';
import { inGroups, type Listed } from './catalogue.ts';
import { RemixLink } from './remix-link.tsx';
import styles from './rule-book.module.css';
import { RuleText, TopicText } from './rule-text.tsx';
import { fieldsOfRule, search } from './search.ts';

interface RuleBookProps {
  rules: readonly Listed[];
  basics: readonly Topic[];
  query: string;
  /** The id of an entry to open and bring into sight. */
  opened?: string;
  /** The options that a game in play has. */
  inPlay?: View['rules'];
  /** Further links for the foot of each house rule. */
  extra?: (listed: Listed) => ReactNode;
}

/** A search that finds no more than this many entries opens them. */
const FEW = 2;

/** The base rules and the house rules that match a query, each of which folds open. */
export function RuleBook({ rules, basics, query, opened, inPlay, extra }: RuleBookProps): ReactElement {
  const foundRules = search(rules, query, ({ rule }) => fieldsOfRule(rule));
  const foundTopics = search(basics, query, ({ title, text }) => [title, text.join(' ')]);
  const count = foundRules.length + foundTopics.length;
  const open = query.trim() !== '' && count <= FEW;
  if (count === 0) return <p role="status">{t('No rule has those words.')}</p>;

  return (
    <div className={styles.book} data-searching={query.trim() !== ''}>
      {foundTopics.length > 0 && (
        <section>
          <h3>{t('How to play')}</h3>
          {foundTopics.map((topic) => (
            <Entry key={topic.id} title={topic.title} open={open} wanted={topic.id === opened}>
              <TopicText topic={topic} />
            </Entry>
          ))}
        </section>
      )}
      {inGroups(foundRules).map(([heading, members]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {members.map((listed) => {
            const { id, title, sourceHeading } = listed.rule;
            return (
              <Entry key={id} title={title} note={sourceHeading} open={open} wanted={id === opened}>
                <RuleText rule={listed.rule} values={inPlay?.[id]?.options} />
                <Row>
                  {extra?.(listed)}
                  <RemixLink {...listed} />
                </Row>
              </Entry>
            );
          })}
        </section>
      ))}
    </div>
  );
}

const bringIntoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'start' });

function Entry({
  title,
  note,
  open,
  wanted,
  children,
}: {
  title: string;
  note?: string;
  open: boolean;
  wanted: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <details className={styles.entry} open={open || wanted} ref={wanted ? bringIntoSight : undefined}>
      <summary>
        <span>
          <b>{title}</b> {note && note.toLowerCase() !== title.toLowerCase() && <small lang="en">{note}</small>}
        </span>
        <Icon name="down" size={16} />
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}
