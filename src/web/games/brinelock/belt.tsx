import type { ReactElement } from 'react';
import { itemIcon, PALETTE } from '../../../art/brinelock/index.ts';
import { InlineIcon } from '../../../art/icon.tsx';
import type { ItemView } from '../../../games/brinelock/types.ts';
import { equal } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import styles from './belt.module.css';
import type { Selection } from './use-selection.ts';

/** A crew member's items, the heavy ones first and those alike stacked. */
export function Belt({ items, selection }: { items: readonly ItemView[]; selection: Selection }): ReactElement {
  const stacks = items
    .filter((item, place) => items.findIndex((other) => equal(other, item)) === place)
    .sort((a, b) => Number(b.heavy) - Number(a.heavy));
  return (
    <div className={styles.belt} role="group" aria-label={t('Items')}>
      {stacks.map((item, place) => {
        const { id } = item;
        const copies = items.filter((other) => equal(other, item)).length;
        return (
          <button
            key={place}
            type="button"
            title={item.title}
            data-heavy={item.heavy}
            aria-disabled={id === undefined}
            aria-pressed={id !== undefined && id === selection.focus.item}
            onClick={() => id !== undefined && selection.tapItem(id)}
          >
            <ItemName item={item} />
            {copies > 1 && <small>×{copies}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function ItemName({ item }: { item: ItemView }): ReactElement {
  return (
    <span className={styles.item}>
      <ItemPicture item={item} />
      <span className={styles.title}>
        {item.marker && `${item.marker}: `}
        {item.title}
      </span>
      {item.capacity !== undefined && (
        <b>
          <span className="unseen">{t('Ammo:')} </span>
          {item.ammo}/{item.capacity}
        </b>
      )}
    </span>
  );
}

export function ItemPicture({ item }: { item: ItemView }): ReactElement {
  return (
    <span className={styles.picture} style={{ color: item.look?.colour ?? PALETTE[item.colour ?? 'pale'] }}>
      <InlineIcon path={itemIcon(item)} />
    </span>
  );
}
