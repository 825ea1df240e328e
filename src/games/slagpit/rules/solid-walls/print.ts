import { msg } from '../../../../kernel/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { edgeGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [edgeGroup(msg('Solid walls'), square, copies(14, { kind: 'wall', solid: true }))],
} satisfies KitPart;
