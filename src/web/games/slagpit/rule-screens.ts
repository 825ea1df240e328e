import { byRule } from '../../../kernel/index.ts';
import type { RuleScreen } from './arena/rule-screen.ts';

export const RULE_SCREENS: ReadonlyMap<string, RuleScreen> = byRule(
  import.meta.glob<RuleScreen>('../../../games/slagpit/rules/*/screen.{ts,tsx}', { eager: true, import: 'default' }),
);
