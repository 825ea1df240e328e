import { useState, type ReactElement } from 'react';
import { changeOptions, optionControls, optionsWorthSaying, type Tracker } from '../../companion/index.ts';
import { t } from '../app/language.ts';
import { ruleInWords } from '../app/worded-games.ts';
import { RuleParts } from '../book/rule-parts.tsx';
import { RuleText } from '../rules/rule-text.tsx';
import { Button, Dialog } from '../ui/index.ts';
import { useTable, type SheetProps } from './context.ts';
import { FigurePicture } from './figure.tsx';
import { FormSheet } from './form-sheet.tsx';
import styles from './sheet.module.css';
import { spareRules } from './spare-rules.ts';

/** A rule's reference card, with its options as this table has them. */
export function RuleSheet({ id, onClose }: SheetProps & { id: string }): ReactElement | null {
  const table = useTable();
  const [changing, setChanging] = useState(false);
  const { world, mode } = table.snapshot.view;
  const spare = spareRules(table).find((rule) => rule.id === id);
  const tracker = (
    spare ? table.definition.workshop?.compile(spare) : table.trackers.find((rule) => rule.id === id)
  ) as Tracker | undefined;
  if (!tracker) return null;
  const { title, code } = tracker;
  const values = world.options[id];
  const rule = ruleInWords(tracker, values, mode);
  const controls = values && table.seats.length > 0 ? optionControls(tracker) : {};
  if (changing) {
    return (
      <FormSheet
        title={t('{title}: options', { title })}
        label={t('Save')}
        controls={controls}
        current={values}
        tap={changeOptions(id)}
        onClose={() => setChanging(false)}
      />
    );
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          {Object.keys(controls).length > 0 && (
            <Button icon="sliders" onClick={() => setChanging(true)}>
              {t('Change options')}
            </Button>
          )}
          <Button variant="primary" onClick={onClose}>
            {t('Done')}
          </Button>
        </>
      }
    >
      {code.figure && (
        <figure className={styles.figure}>
          <FigurePicture figure={code.figure} />
          <figcaption>{code.figure.caption}</figcaption>
        </figure>
      )}
      {tracker.data && <RuleParts data={tracker.data} options={values} />}
      <RuleText
        rule={{ ...rule, text: tracker.data ? '' : rule.text, options: optionsWorthSaying(rule, values) }}
        values={values}
      />
    </Dialog>
  );
}
