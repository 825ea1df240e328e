import { msg } from '../../../../kernel/index.ts';
import { TEAMS } from '../../arena/index.ts';
import { tileGroup } from '../../../../print/kits/arena-pieces.tsx';
import type { KitPart } from '../../../../print/kits/part.ts';

export default {
  groups: (_rule, { square }) => [
    tileGroup(
      msg('One-way teleporters: entrances and exits'),
      square,
      [undefined, undefined, undefined, ...TEAMS].flatMap((team, index) => [
        { kind: 'entrance', number: index + 1, team },
        { kind: 'exit', number: index + 1 },
      ]),
    ),
  ],
} satisfies KitPart;
