import type { ComponentType, ReactNode } from 'react';
import { byRule } from '../../../kernel/index.ts';
import type { DiveBoardProps } from './types.ts';

/** A house rule's own screen is given the board as its children, so that it can cover it. */
export type RuleScreenProps = DiveBoardProps & { readonly children: ReactNode };

const SCREENS = byRule(
  import.meta.glob<ComponentType<RuleScreenProps>>('../../../games/brinelock/rules/*/screen.tsx', {
    eager: true,
    import: 'default',
  }),
);

export function RuleScreens({ children, ...props }: RuleScreenProps): ReactNode {
  return [...SCREENS.values()].reduce((board, Screen) => <Screen {...props}>{board}</Screen>, children);
}
