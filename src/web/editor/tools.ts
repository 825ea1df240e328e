import type { Feature } from '../../games/slagpit/arena/index.ts';
import * as RULES from '../../games/slagpit/rules/index.ts';
import { listed, msg, type Text } from '../../kernel/index.ts';
import type { Brush, Tool } from './model/brush.ts';

export interface ToolInfo {
  readonly label: Text;
  readonly hint: Text;
  /** What it draws, if that does nothing without a house rule. */
  readonly feature?: Feature;
  /** The settings of the brush that it heeds. */
  readonly settings?: readonly Exclude<keyof Brush, 'tool'>[];
}

const alongLines = (more: Text): Text => listed([msg('Tap a line of the grid, or drag along it.'), more], 'spaces');

export const TOOLS: Readonly<Record<Tool, ToolInfo>> = {
  select: {
    label: msg('Select'),
    hint: msg('Drag round some squares, then drag them to move them. To paste, first tap where.'),
  },
  erase: {
    label: msg('Erase'),
    hint: msg('Start inside a square to clear squares, or on a line to clear walls and doors.'),
  },
  look: { label: msg('Look'), hint: msg('Draws nothing. Drag to pan, or tap a square for an overlay to look from.') },
  spawn: { label: msg('Spawn'), hint: msg('Where fighters come in.'), settings: ['team'] },
  crate: { label: msg('Crate'), hint: msg('Holds weapons and gear.') },
  wall: { label: msg('Wall'), hint: alongLines(msg('Only a teleport gets past a solid one.')), settings: ['solid'] },
  door: {
    label: msg('Door'),
    hint: alongLines(msg('A one-way door leads out of the square that you tap in.')),
    settings: ['team', 'oneWay', 'solid'],
  },
  window: { label: msg('Window'), feature: 'windows', hint: alongLines(msg('Shots pass; fighters do not.')) },
  cliff: { label: msg('Cliff'), feature: 'cliffs', hint: alongLines(msg('Whoever crosses it falls.')) },
  floor: { label: msg('Floor'), hint: msg('Plain ground. It leaves lasers and weapons where they are.') },
  rock: { label: msg('Rock'), hint: msg('Stops fighters, sight and shots. Use it to shape the arena.') },
  acid: { label: msg('Acid'), hint: msg('Hurts whoever steps in.') },
  lava: { label: msg('Lava'), hint: msg('Hurts more than acid.') },
  channel: { label: msg('Channel'), hint: msg('Turns to lava in the pour.') },
  pit: { label: msg('Pit'), feature: 'cliffs', hint: msg('Whoever enters it falls.') },
  belt: {
    label: msg('Belt'),
    feature: 'belts',
    hint: msg('Drag the way it runs. Tap a belt to turn it.'),
    settings: ['direction'],
  },
  barrel: { label: msg('Barrel'), hint: msg('Blocks the way until a shot bursts it.') },
  lever: { label: msg('Lever'), hint: msg('Brings the pour on early.') },
  'control-point': { label: msg('Point'), hint: msg('A control point, which teams hold in domination.') },
  'flag-base': {
    label: msg('Flag'),
    hint: msg('Capture the flag needs one red base and one blue.'),
    settings: ['team'],
  },
  teleporter: {
    label: msg('Teleporter'),
    hint: msg('Drag from one end to the other, or tap each.'),
    settings: ['network'],
  },
  'one-way-teleporter': {
    label: msg('One-way'),
    feature: 'one-way-teleporters',
    hint: msg('A one-way teleporter: drag from its entrance to its exit, or tap each in turn.'),
    settings: ['team'],
  },
  laser: {
    label: msg('Laser'),
    feature: 'lasers',
    hint: msg(
      'Tap each trigger, then drag over the field, or tap twice for one square. Drag out of a field to widen it, or into one to add a trigger.',
    ),
  },
  mount: {
    label: msg('Mount'),
    feature: 'mounts',
    hint: msg('Drag the way it faces. Tap it to turn it. It is fired from the square behind.'),
    settings: ['mount', 'direction'],
  },
  'automatic-weapon': {
    label: msg('Auto gun'),
    feature: 'automatic-weapons',
    hint: msg('An automatic weapon: drag the way it faces. Tap it to turn it.'),
    settings: ['automatic', 'direction'],
  },
  mark: {
    label: msg('Mark'),
    hint: msg(
      'These squares start with the mark of this name, under any house rule that has one, such as Moving hill.',
    ),
    settings: ['mark'],
  },
};

const isOfUse = ({ feature }: ToolInfo): boolean =>
  !feature || Object.values(RULES).some(({ features }) => features.includes(feature));

export const TOOL_ORDER: readonly Tool[] = (Object.keys(TOOLS) as Tool[]).filter((tool) => isOfUse(TOOLS[tool]));
