import { msg } from '../../../../kernel/index.ts';
import { LaserField, LaserTrigger } from './art.tsx';
import { copies } from '../../../../print/layout/sheets.ts';
import { squareGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    squareGroup(
      msg('Laser triggers and their fields'),
      square,
      [1, 2].flatMap((number) => [<LaserTrigger number={number} />, ...copies(6, <LaserField number={number} />)]),
    ),
  ],
} satisfies KitPart;
