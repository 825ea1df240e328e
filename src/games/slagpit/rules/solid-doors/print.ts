import { msg } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { edgeGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    edgeGroup(msg('Solid doors'), square, [
      ...copies(4, { kind: 'door', solid: true } as const),
      ...copies(3, { kind: 'door', solid: true, oneWay: 'north' } as const),
    ]),
  ],
} satisfies KitPart;
