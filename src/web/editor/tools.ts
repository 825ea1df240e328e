import type { Feature } from '../../games/slagpit/arena/index.ts';
import * as RULES from '../../games/slagpit/rules/index.ts';
import type { Brush, Tool } from './model/brush.ts';

export interface ToolInfo {
  readonly label: string;
  readonly hint: string;
  /** What it draws, if that does nothing without a house rule. */
  readonly feature?: Feature;
  /** The settings of the brush that it heeds. */
  readonly settings?: readonly Exclude<keyof Brush, 'tool'>[];
}

const ALONG_LINES = 'Tap a line of the grid, or drag along it.';

export const TOOLS: Readonly<Record<Tool, ToolInfo>> = {
  select: { label: 'Select', hint: 'Drag round some squares, then drag them to move them. To paste, first tap where.' },
  erase: { label: 'Erase', hint: 'Start inside a square to clear squares, or on a line to clear walls and doors.' },
  look: { label: 'Look', hint: 'Draws nothing. Drag to pan, or tap a square for an overlay to look from.' },
  spawn: { label: 'Spawn', hint: 'Where fighters come in.', settings: ['team'] },
  crate: { label: 'Crate', hint: 'Holds weapons and gear.' },
  wall: { label: 'Wall', hint: `${ALONG_LINES} Only a teleport gets past a solid one.`, settings: ['solid'] },
  door: {
    label: 'Door',
    hint: `${ALONG_LINES} A one-way door leads out of the square that you tap in.`,
    settings: ['team', 'oneWay', 'solid'],
  },
  window: { label: 'Window', feature: 'windows', hint: `${ALONG_LINES} Shots pass; fighters do not.` },
  cliff: { label: 'Cliff', feature: 'cliffs', hint: `${ALONG_LINES} Whoever crosses it falls.` },
  floor: { label: 'Floor', hint: 'Plain ground. It leaves lasers and weapons where they are.' },
  rock: { label: 'Rock', hint: 'Stops fighters, sight and shots. Use it to shape the arena.' },
  acid: { label: 'Acid', hint: 'Hurts whoever steps in.' },
  lava: { label: 'Lava', hint: 'Hurts more than acid.' },
  channel: { label: 'Channel', hint: 'Turns to lava in the pour.' },
  pit: { label: 'Pit', feature: 'cliffs', hint: 'Whoever enters it falls.' },
  belt: {
    label: 'Belt',
    feature: 'belts',
    hint: 'Drag the way it runs. Tap a belt to turn it.',
    settings: ['direction'],
  },
  barrel: { label: 'Barrel', hint: 'Blocks the way until a shot bursts it.' },
  lever: { label: 'Lever', hint: 'Brings the pour on early.' },
  'control-point': { label: 'Point', hint: 'A control point, which teams hold in domination.' },
  'flag-base': { label: 'Flag', hint: 'Capture the flag needs one red base and one blue.', settings: ['team'] },
  teleporter: { label: 'Teleporter', hint: 'Drag from one end to the other, or tap each.', settings: ['network'] },
  'one-way-teleporter': {
    label: 'One-way',
    feature: 'one-way-teleporters',
    hint: 'A one-way teleporter: drag from its entrance to its exit, or tap each in turn.',
    settings: ['team'],
  },
  laser: {
    label: 'Laser',
    feature: 'lasers',
    hint: 'Tap each trigger, then drag over the field, or tap twice for one square. Drag out of a field to widen it, or into one to add a trigger.',
  },
  mount: {
    label: 'Mount',
    feature: 'mounts',
    hint: 'Drag the way it faces. Tap it to turn it. It is fired from the square behind.',
    settings: ['mount', 'direction'],
  },
  'automatic-weapon': {
    label: 'Auto gun',
    feature: 'automatic-weapons',
    hint: 'An automatic weapon: drag the way it faces. Tap it to turn it.',
    settings: ['automatic', 'direction'],
  },
  mark: {
    label: 'Mark',
    hint: 'These squares start with the mark of this name, under any house rule that has one, such as Moving hill.',
    settings: ['mark'],
  },
};

const isOfUse = ({ feature }: ToolInfo): boolean =>
  !feature || Object.values(RULES).some(({ features }) => features.includes(feature));

export const TOOL_ORDER: readonly Tool[] = (Object.keys(TOOLS) as Tool[]).filter((tool) => isOfUse(TOOLS[tool]));

/** `free-for-all` reads as `Free for all`. */
export const titled = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
