import { msg } from '../../../../kernel/index.ts';
import { TEAMS } from '../../arena/index.ts';
import { copies } from '../../../../print/layout/sheets.ts';
import { edgeGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    edgeGroup(
      msg('Team doors'),
      square,
      TEAMS.flatMap((team) => copies(3, { kind: 'door', team })),
    ),
  ],
} satisfies KitPart;
