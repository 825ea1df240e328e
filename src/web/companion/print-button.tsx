import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Button, report } from '../ui/index.ts';
import { useTable } from './context.ts';

export function PrintButton(): ReactElement {
  const table = useTable();
  const [isPrinting, setPrinting] = useState(false);
  function print(): void {
    setPrinting(true);
    import('./print-table.ts')
      .then(({ printTable }) => printTable(table))
      .catch(report)
      .finally(() => setPrinting(false));
  }
  return (
    <Button variant="quiet" icon="printer" disabled={isPrinting} onClick={print}>
      {isPrinting ? t('Making the PDF…') : t('Print this table')}
    </Button>
  );
}
