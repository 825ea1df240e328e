import { copies } from '../../layout/sheets.ts';
import { tileGroup } from '../arena-pieces.tsx';
import type { KitPart } from '../part.ts';

export const conveyors: KitPart = {
  rule: 'conveyors',
  groups: (_rule, { square }) => [tileGroup('Belts', square, copies(21, { kind: 'belt', direction: 'north' }))],
};
