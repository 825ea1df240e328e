import type { Arena } from '../../arena/index.ts';
import { automaticFigures } from './rule.ts';
import type { Reach } from '../../../../web/editor/model/weapon-reach.ts';

export default function reaches({ automaticWeapons }: Arena): Reach[] {
  return automaticWeapons.map(({ kind, body, facing }) => {
    const farthest = automaticFigures()[kind].range;
    return { body, from: body, facing, arcs: 1, nearest: 1, farthest, needsSight: true };
  });
}
