import { copies } from '../../layout/sheets.ts';
import { edgeGroup } from '../arena-pieces.tsx';
import type { KitPart } from '../part.ts';

export const solidWalls: KitPart = {
  rule: 'solid-walls',
  groups: (_rule, { square }) => [edgeGroup('Solid walls', square, copies(14, { kind: 'wall', solid: true }))],
};
