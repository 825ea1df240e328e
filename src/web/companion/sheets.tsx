import type { ComponentType, ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Log } from '../play/log.tsx';
import { Dialog } from '../ui/index.ts';
import { ResultSheet, VotesSheet } from './ballot-sheets.tsx';
import { useTable, type SheetName, type SheetProps } from './context.ts';
import { LayoutSheet } from './layout-sheet.tsx';
import { ReviseSheet } from './revise-sheet.tsx';
import { SearchSheet } from './search-sheet.tsx';

function LogSheet({ onClose }: SheetProps): ReactElement {
  const { snapshot, trackers, showRule } = useTable();
  return (
    <Dialog title={t('Log')} onClose={onClose}>
      <Log log={snapshot.log} rules={trackers} showRule={showRule} />
    </Dialog>
  );
}

export const SHEETS: Readonly<Record<SheetName, ComponentType<SheetProps>>> = {
  log: LogSheet,
  search: SearchSheet,
  votes: VotesSheet,
  result: ResultSheet,
  layout: LayoutSheet,
  revise: ReviseSheet,
};
