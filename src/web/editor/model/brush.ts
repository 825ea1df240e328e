import type {
  AutomaticKind,
  Direction,
  Edge,
  MountKind,
  PLAIN_TILES,
  Team,
} from '../../../games/slagpit/arena/index.ts';

export type TileTool = (typeof PLAIN_TILES)[number] | 'spawn' | 'flag-base';
export type EdgeTool = Edge['kind'];
export type Tool =
  | TileTool
  | EdgeTool
  | 'belt'
  | 'teleporter'
  | 'one-way-teleporter'
  | 'laser'
  | 'mount'
  | 'automatic-weapon'
  | 'mark'
  | 'erase'
  | 'select'
  | 'look';

/** The tool in hand, and the settings of every tool. */
export interface Brush {
  readonly tool: Tool;
  readonly team?: Team;
  /** Which way a piece points when it is tapped down and not dragged. */
  readonly direction: Direction;
  readonly solid: boolean;
  readonly oneWay: boolean;
  /** A letter, `''` for plain teleporters, or `'pairs'` to give each new pair the next free letter. */
  readonly network: string;
  readonly mount: MountKind;
  readonly automatic: AutomaticKind;
  /** The name of a house rule's mark. */
  readonly mark: string;
}

export const FIRST_BRUSH: Brush = {
  tool: 'wall',
  direction: 'east',
  solid: false,
  oneWay: false,
  network: 'pairs',
  mount: 'defence-turret',
  automatic: 'sentry',
  mark: 'hill',
};

export const isEdgeTool = (tool: Tool): tool is EdgeTool => ['wall', 'window', 'door', 'cliff'].includes(tool);
