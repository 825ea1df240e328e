import type { ReactElement } from 'react';
import { valueInWords, type OptionValues, type RuleInfo } from '../../kernel/index.ts';
import { inWords, rich, t } from '../app/language.ts';
import type { Topic } from '../games/screen.ts';
import { Stack } from '../ui/index.ts';
import styles from './rules.module.css';

export function SourceHeading({ rule }: { rule: RuleInfo }): ReactElement | null {
  return rule.sourceHeading ? (
    <small className={styles.source}>
      {rich('Source heading: {sourceHeading}', { sourceHeading: <span lang="en">{rule.sourceHeading}</span> })}
    </small>
  ) : null;
}

/** All that is said of a house rule but its title. `values` are its options in a game; otherwise the defaults show. */
export function RuleText({ rule, values }: { rule: RuleInfo; values?: OptionValues }): ReactElement {
  const options = Object.entries(rule.options);
  return (
    <Stack className={styles.text}>
      <p>{rule.text}</p>
      {rule.rulings.length > 0 && (
        <div>
          <b>{t('Our rulings')}</b>
          <ul>
            {rule.rulings.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </div>
      )}
      {options.length > 0 && (
        <div>
          <b>{values ? t('Options in this game') : t('Options, with their defaults')}</b>
          <ul>
            {options.map(([name, option]) => (
              <li key={name}>
                {option.label}: <b>{inWords(valueInWords(values?.[name] ?? option.default))}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
      <div>
        <SourceHeading rule={rule} />
        {rule.credit && <small className={styles.source}>{t('Credit: {credit}', { credit: rule.credit })}</small>}
      </div>
    </Stack>
  );
}

export function TopicText({ topic }: { topic: Topic }): ReactElement {
  return (
    <Stack>
      {topic.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Stack>
  );
}
