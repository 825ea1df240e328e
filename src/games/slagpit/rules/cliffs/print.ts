import { msg } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { edgeGroup, tileGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    tileGroup(msg('Pits'), square, copies(7, { kind: 'pit' })),
    edgeGroup(msg('Cliff edges'), square, copies(14, { kind: 'cliff' })),
  ],
} satisfies KitPart;
