import type { ComponentType } from 'react';
import { Arcs } from './arcs.tsx';
import { EnhancedDomination } from './enhanced-domination.tsx';
import { Lasers } from './lasers.tsx';
import type { LayerProps } from './layer.ts';

/** The house rules that have a drawing of their own, in place of their markers. */
export const RULE_LAYERS: Readonly<Record<string, ComponentType<LayerProps>>> = {
  'automatic-weapons': Arcs,
  'enhanced-domination': EnhancedDomination,
  'field-weapons': Arcs,
  lasers: Lasers,
};
