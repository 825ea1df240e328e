import { msg } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { tileGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [tileGroup(msg('Belts'), square, copies(21, { kind: 'belt', direction: 'north' }))],
} satisfies KitPart;
