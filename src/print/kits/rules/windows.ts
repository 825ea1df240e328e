import { copies } from '../../layout/sheets.ts';
import { edgeGroup } from '../arena-pieces.tsx';
import type { KitPart } from '../part.ts';

export const windows: KitPart = {
  rule: 'windows',
  groups: (_rule, { square }) => [edgeGroup('Windows', square, copies(14, { kind: 'window' }))],
};
