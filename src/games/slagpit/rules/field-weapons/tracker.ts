import { MOUNT_KINDS } from '../../arena/index.ts';
import { fieldWeapons, mountFigures, whyNotMount, type MountFigures } from './rule.ts';
import { counted } from '../../../../kernel/index.ts';
import { field } from '../../../../companion/table/field.ts';
import { referee } from '../../../../companion/table/referee.ts';
import { tracker } from '../../../../companion/table/tracker.ts';
import { labelsOf } from '../../../../companion/table/words.ts';
import { cover, withMount } from '../../../../companion/arena/cover.ts';
import { drawFigure } from '../../../../companion/arena/draw-figure.ts';

type Situation = Record<'onBullseye' | 'inArc' | 'inSight' | 'usedWeapon' | 'usedMount', boolean> & {
  distance: number;
};

function whyNot(situation: Situation, { aim, nearest = 0 }: MountFigures['settings'][0]): string | undefined {
  if (!situation.onBullseye) return 'A mount is fired from its bullseye.';
  if (!situation.inArc) return 'The target must be inside an arc.';
  if (!situation.inSight && aim !== 'lob') return 'This mount needs sight of its target.';
  if (situation.distance < nearest) return `This mount cannot fire nearer than ${nearest} squares.`;
  return whyNotMount(situation);
}

const MOUNTS = field.pick('Mount', labelsOf(MOUNT_KINDS));

export default tracker(fieldWeapons, {
  page: 'guns',
  shares: [cover],
  figure: drawFigure({
    caption: 'Red stands on the bullseye and fires the mount at a target inside its arc.',
    // prettier-ignore
    plan: [
      '+---+---+---+---+',
      '| .   .   .   . |',
      '+   +   +   +   +',
      '| .   .   .   . |',
      '+---+---+---+---+',
    ],
    mounts: [{ kind: 'heavy-machine-gun', firing: 'A2', body: 'B2', facing: 'east' }],
    red: 'A2',
    blue: 'D1',
    arrows: ['A2 shot D1'],
  }),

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
      const { settings, arcs, text } = mountFigures(options)[question.kind];
      const why = whyNot(question, settings[0]);
      if (why) return { text: `No. ${why}` };
      const damage = settings.map(({ dice }) => `${dice}D`).join(' or ');
      const parts = [`Yes: ${damage}, ${counted(arcs, 'arc')}.`, text, 'No move or other weapon afterwards.'];
      return { text: parts.filter(Boolean).join(' ') };
    },
  }),
  modify: { covers: withMount },
});
