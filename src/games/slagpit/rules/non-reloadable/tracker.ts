import { nonReloadable, isNonReloadable } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(nonReloadable, {
  referee: referee(nonReloadable, {
    title: 'Is an empty weapon kept?',
    fields: { load: field.integer('Shots in a full load', 2, 1, 99) },
    answer: ({ load }, options) => ({
      text: isNonReloadable(load, options)
        ? msg('Discard it as soon as it is empty.')
        : msg('Keep it: it can be reloaded or dropped.'),
    }),
  }),
});
