import { msg } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { tileGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    tileGroup(
      msg('Paired teleporters'),
      square,
      [...'ABC'].flatMap((letter) => copies(2, { kind: 'teleporter', letter })),
    ),
  ],
} satisfies KitPart;
