import { copies } from '../../layout/sheets.ts';
import { tileGroup } from '../arena-pieces.tsx';
import type { KitPart } from '../part.ts';

export const pairedTeleporters: KitPart = {
  rule: 'paired-teleporters',
  groups: (_rule, { square }) => [
    tileGroup(
      'Paired teleporters',
      square,
      [...'ABC'].flatMap((letter) => copies(2, { kind: 'teleporter', letter })),
    ),
  ],
};
