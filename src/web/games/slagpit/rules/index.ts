import { EnhancedDomination } from './enhanced-domination.tsx';
import { guns } from './guns.tsx';
import { Lasers } from './lasers.tsx';
import type { RuleScreen } from './layer.ts';

export const RULE_SCREENS: Readonly<Record<string, RuleScreen>> = {
  'automatic-weapons': guns,
  'enhanced-domination': { Layer: EnhancedDomination },
  'field-weapons': guns,
  lasers: { Layer: Lasers },
};
