import { msg, type Text } from '../../../kernel/index.ts';
import { TEAM_COLOURS, type AutomaticKind, type Edge, type MountKind, type Tile } from './arena.ts';

const KINDS = {
  floor: msg('floor'),
  rock: msg('rock'),
  crate: msg('crate'),
  acid: msg('acid'),
  lava: msg('lava'),
  channel: msg('channel'),
  lever: msg('lever'),
  barrel: msg('barrel'),
  pit: msg('pit'),
  'control-point': msg('control point'),
  window: msg('window'),
  cliff: msg('cliff'),
};

/** A piece as a player reads it, in lower case. In English it is the `pieceName` that files use. */
export function pieceTitle(piece: Tile | Edge): Text {
  const colour = ('team' in piece && TEAM_COLOURS[piece.team ?? -1]) || 'none';
  switch (piece.kind) {
    case 'spawn':
      return msg(
        '{colour, select, red {red spawn} blue {blue spawn} green {green spawn} yellow {yellow spawn} other {spawn}}',
        { colour },
      );
    case 'flag-base':
      return msg('{colour, select, red {red} blue {blue} green {green} other {yellow}} flag base', { colour });
    case 'belt':
      return msg('belt {way, select, north {north} east {east} south {south} other {west}}', { way: piece.direction });
    case 'teleporter':
      return piece.letter ? msg('teleporter {letter}', { letter: piece.letter }) : msg('teleporter');
    case 'entrance':
      return msg(
        '{colour, select, red {red } blue {blue } green {green } yellow {yellow } other {}}entrance {number}',
        { colour, number: piece.number },
      );
    case 'exit':
      return msg('exit {number}', { number: piece.number });
    case 'wall':
      return piece.solid ? msg('solid wall') : msg('wall');
    case 'door':
      return msg(
        '{solid, select, true {solid } other {}}{colour, select, red {red } blue {blue } green {green } yellow {yellow } other {}}' +
          'door{way, select, north { north} east { east} south { south} west { west} other {}}',
        { solid: piece.solid === true, colour, way: piece.oneWay ?? 'both' },
      );
    default:
      return KINDS[piece.kind];
  }
}

const WEAPONS: Readonly<Record<MountKind | AutomaticKind, Text>> = {
  catapult: msg('catapult'),
  'hydra-cannon': msg('hydra cannon'),
  'defence-turret': msg('defence turret'),
  'electrostatic-cannon': msg('electrostatic cannon'),
  'heavy-machine-gun': msg('heavy machine gun'),
  'beam-laser': msg('beam laser'),
  mortar: msg('mortar'),
  'multi-cannon': msg('multi cannon'),
  sentry: msg('sentry'),
  flamer: msg('flamer'),
  marksman: msg('marksman'),
};

/** A weapon that stands in an arena, in lower case. */
export const weaponTitle = (kind: MountKind | AutomaticKind): Text => WEAPONS[kind];
