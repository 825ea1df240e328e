import type { ReactElement } from 'react';
import { arrange, type Standing } from '../../companion/index.ts';
import { t } from '../app/language.ts';
import { Choices, Dialog, report } from '../ui/index.ts';
import { useTable, type SheetProps } from './context.ts';
import { keepsThings } from './in-play.ts';

export function LayoutSheet({ onClose }: SheetProps): ReactElement {
  const { snapshot, send } = useTable();
  const cards = snapshot.view.world.pages
    .flatMap((page) => page.cards)
    .filter((card) => card.rule ?? card.referee ?? keepsThings(card));
  const items: { value: Standing; label: string }[] = [
    { value: 'pinned', label: t('Pinned') },
    { value: 'usual', label: t('In play') },
    { value: 'hidden', label: t('Hidden') },
  ];
  return (
    <Dialog title={t('Pin or hide')} onClose={onClose}>
      <p>
        {t(
          'The main page shows what is in play. A pinned tracker is there whole, and a hidden one only on its own page.',
        )}
      </p>
      {cards.map(({ id, title, standing }) => (
        <Choices
          key={id}
          label={title}
          items={items}
          value={standing}
          onChange={(next) => void send(arrange({ card: id, standing: next })).catch(report)}
        />
      ))}
    </Dialog>
  );
}
