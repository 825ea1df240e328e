import { cliffs } from './rule.ts';
import { msg } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';

export default tracker(cliffs, {
  referee: referee(cliffs, {
    title: 'What does a fall cost?',
    fields: { pushed: field.flag('Someone pushed them') },
    answer({ pushed }, { fallPenalty }) {
      const score = fallPenalty && !pushed ? msg('It counts as a self-frag.') : msg('Nobody scores.');
      return { text: msg('They are fragged, and leave nothing behind. {score}', { score }) };
    },
  }),
});
