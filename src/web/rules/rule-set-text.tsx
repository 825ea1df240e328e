import type { ReactElement } from 'react';
import { describeNumbers, equal, valueInWords, withOwnRules } from '../../kernel/index.ts';
import type { GameDefinition, OptionValues, RuleInfo, RuleSetFile } from '../../kernel/index.ts';
import type { DataRule } from '../../workshop/language/terms.ts';
import { language, t } from '../app/language.ts';
import { ruleInWords } from '../app/worded-games.ts';
import { Card, Row, Tag } from '../ui/index.ts';
import { KeepButton } from '../workshop/shelf/keep-button.tsx';
import { RuleText } from './rule-text.tsx';
import styles from './rules.module.css';

interface RuleSetTextProps {
  game: GameDefinition;
  set: Pick<RuleSetFile, 'mode' | 'rules' | 'base' | 'own'>;
}

/** All that a rule set changes. Its data rules and numbers, which a reader cannot know already, are never folded away. */
export function RuleSetText({ game, set: { mode, rules, base, own } }: RuleSetTextProps): ReactElement {
  const on = withOwnRules(game, own)
    .rules.filter(({ id }) => Object.hasOwn(rules, id))
    .map((rule) => ruleInWords(rule, rules[rule.id], mode));
  const numbers = describeNumbers(game.numbers, base, language);
  const known = on.filter(({ data }) => !data);
  return (
    <>
      {on
        .filter(({ data }) => data)
        .map((rule) => (
          <Card key={rule.id} className={styles.carried} role="article" aria-label={rule.title}>
            <h3>{rule.title}</h3>
            <RuleText rule={rule} values={rules[rule.id]} />
            <Row>
              <KeepButton size="small" file={rule.data as DataRule} />
            </Row>
          </Card>
        ))}
      {numbers.length > 0 && (
        <Card>
          <h3>{t('Changed numbers')}</h3>
          <ul className={styles.numbers}>
            {numbers.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Card>
      )}
      <h3>
        {own
          ? t('Other house rules: {count, plural, =0 {none} other {#}} of {all}', {
              count: known.length,
              all: game.rules.length,
            })
          : t('House rules: {count, plural, =0 {none} other {#}} of {all}', {
              count: known.length,
              all: game.rules.length,
            })}
      </h3>
      <div className={styles.folded}>
        {known.map((rule) => (
          <details key={rule.id}>
            <summary>
              {rule.title} <Changes rule={rule} values={rules[rule.id] ?? {}} />
            </summary>
            <RuleText rule={rule} values={rules[rule.id]} />
          </details>
        ))}
      </div>
    </>
  );
}

/** The options that are not as usual, which nobody should have to open a rule to find. */
function Changes({ rule, values }: { rule: RuleInfo; values: OptionValues }): ReactElement[] {
  return Object.entries(rule.options).flatMap(([name, { label, default: usual }]) => {
    const value = values[name] ?? usual;
    return equal(value, usual)
      ? []
      : [<Tag key={name}>{t('{label}: {value}', { label, value: valueInWords(value) })}</Tag>];
  });
}
