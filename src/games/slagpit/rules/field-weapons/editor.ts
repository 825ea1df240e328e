import type { Arena } from '../../arena/index.ts';
import { mountFigures } from './figures.ts';
import type { Reach } from '../../../../web/editor/model/weapon-reach.ts';

export default function reaches({ mounts }: Arena): Reach[] {
  return mounts.map(({ kind, body, firing, facing }) => {
    const { arcs, settings } = mountFigures()[kind];
    const [{ nearest = 1, aim }] = settings;
    return { body, from: firing, facing, arcs, nearest, farthest: Infinity, needsSight: aim !== 'lob' };
  });
}
