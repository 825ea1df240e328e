import { MOUNT_KINDS } from '../../arena/index.ts';
import { fieldWeapons, mountFigures, whyNotMount, type MountFigures } from './rule.ts';
import { equal, listed, msg, type Text } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { labelsOf } from '../../../../companion/table/words.ts';
import { cover, withMount } from '../../../../companion/arena/cover.ts';

type Situation = Record<'onBullseye' | 'inArc' | 'inSight' | 'usedWeapon' | 'usedMount', boolean> & {
  distance: number;
};

function whyNot(situation: Situation, { aim, nearest = 0 }: MountFigures['settings'][0]): Text | undefined {
  if (!situation.onBullseye) return msg('A mount is fired from its bullseye.');
  if (!situation.inArc) return msg('The target must be inside an arc.');
  if (!situation.inSight && aim !== 'lob') return msg('This mount needs sight of its target.');
  if (situation.distance < nearest) return msg('This mount cannot fire nearer than {nearest} squares.', { nearest });
  return whyNotMount(situation);
}

const OUR_FIGURES = msg('These figures are ours: set your counter’s in the rule’s options.');

const MOUNTS = field.pick('Mount', labelsOf(MOUNT_KINDS));

export default tracker(fieldWeapons, {
  shares: [cover],

  referee: referee(fieldWeapons, {
    title: 'May the mount fire?',
    fields: {
      kind: MOUNTS,
      distance: field.integer('Distance from the bullseye', 4, 1, 199),
      onBullseye: field.flag('The fighter is on its bullseye', true),
      inArc: field.flag('The target is inside an arc', true),
      inSight: field.flag('The target is in sight', true),
      usedWeapon: field.flag('They have used another weapon this turn'),
      usedMount: field.flag('They have fired a mount this turn'),
    },
    answer(question, options) {
      const figures = mountFigures(options)[question.kind];
      const { settings, arcs, text } = figures;
      const why = whyNot(question, settings[0]);
      if (why) return { text: msg('No. {why}', { why }) };
      const damage = settings
        .map(({ dice }) => msg('{dice}D', { dice }))
        .reduce((one, other) => msg('{one} or {other}', { one, other }));
      const parts = [
        msg('Yes: {damage}, {count, plural, one {# arc} other {# arcs}}.', { damage, count: arcs }),
        text,
        msg('No move or other weapon afterwards.'),
      ];
      if (equal(figures, mountFigures()[question.kind])) parts.push(OUR_FIGURES);
      return { text: listed(parts.filter(Boolean), 'spaces') };
    },
  }),
  modify: { covers: withMount },
});
