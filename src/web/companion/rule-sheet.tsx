import { useState, type ReactElement } from 'react';
import { changeOptions, optionControls, type Tracker } from '../../companion/index.ts';
import { describeRule } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { RuleText } from '../rules/rule-text.tsx';
import { Button, Dialog } from '../ui/index.ts';
import { useTable } from './context.ts';
import { FigurePicture } from './figure.tsx';
import { FormSheet } from './form-sheet.tsx';
import styles from './sheet.module.css';

/** A rule's reference card, with its options as this table has them. */
export function RuleSheet({ tracker, onClose }: { tracker: Tracker; onClose: () => void }): ReactElement {
  const { id, title, code } = tracker;
  const { world, mode } = useTable().snapshot.view;
  const values = world.options[id] ?? {};
  const [changing, setChanging] = useState(false);
  const controls = optionControls(tracker);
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
      <RuleText rule={describeRule(tracker, values, mode)} values={values} />
    </Dialog>
  );
}
