import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

test.runIf(hasRules('taped-explosives', 'smartgun', 'booby-traps'))(
  'a bundle counts 2, a part and a carried trap 1, and a placed trap nothing',
  () => {
    const evening = new Evening(survivalTable, { rules: ['item-limit', 'taped-explosives', 'smartgun', 'booby-traps'] })
      .correct('items', 'Ana', { light: 5 })
      .press('Tape two together')
      .pressOn('parts', 'First part', 'Take')
      .pressOn('traps', 'Grey trap', 'Craft');
    expect(evening.reminders).toEqual(['Ana is 1 item over the limit, and must drop down to it.']);
    expect(evening.pressOn('traps', 'Grey trap', 'Place').reminders).toEqual([]);
    expect(evening.row('items', 'Ana').notes).toEqual(['8 of 8, with a smartgun part, a bundle']);
    expect(evening.row('items', 'Ben').notes).toEqual(['0 of 8']);
  },
);
