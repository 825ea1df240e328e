export { BoardLayout } from './board-layout.tsx';
export { Dock, IfRoom } from './dock.tsx';
export { RuleLink } from './rule-link.tsx';
export { useFocusRescue } from './use-focus-rescue.ts';
