import { useState, type ReactElement, type ReactNode } from 'react';
import { baseGame } from '../../../games/brinelock/base/game.ts';
import { referenceOf, type Reference } from '../../../games/brinelock/base/reference.ts';
import type { Brinelock, ItemView } from '../../../games/brinelock/types.ts';
import type { Rule } from '../../../kernel/index.ts';
import { inOwnWords, t } from '../../app/language.ts';
import { useBotsHeld } from '../../play/hold.ts';
import { Choices, Dialog, Tag } from '../../ui/index.ts';
import { ItemName, ItemPicture } from './belt.tsx';
import styles from './sheet.module.css';
import type { SeatView } from './types.ts';

interface SheetProps {
  view: SeatView;
  rules: readonly Rule<Brinelock>[];
  onClose: () => void;
}

/** Every room, item and recipe of this dive, found or not. */
export function Sheet({ view, rules, onClose }: SheetProps): ReactElement {
  useBotsHeld(true);
  const [page, setPage] = useState<'rooms' | 'items' | 'recipes'>('rooms');
  const [reference] = useState(() => inOwnWords(referenceOf({ ...baseGame, rules }, view)));
  const Page = { rooms: Rooms, items: Items, recipes: Recipes }[page];
  return (
    <Dialog title={t('Rooms, items and recipes')} wide onClose={onClose}>
      <Choices
        label={t('Rooms, items and recipes')}
        hideLabel
        items={[
          { value: 'rooms', label: t('Rooms') },
          { value: 'items', label: t('Items') },
          { value: 'recipes', label: t('Recipes') },
        ]}
        value={page}
        onChange={setPage}
      />
      <div className={styles.page}>
        <Page view={view} {...reference} />
      </div>
    </Dialog>
  );
}

type PageProps = Reference & { view: SeatView };

function Entry({ name, tags, children }: { name: ReactNode; tags: ReactNode[]; children: ReactNode }): ReactElement {
  return (
    <li>
      <div className={styles.name}>
        <b>{name}</b>
        {tags.filter(Boolean).map((tag, index) => (
          <Tag key={index}>{tag}</Tag>
        ))}
      </div>
      {children}
    </li>
  );
}

const deckName = (colour: string): string =>
  t('{colour, select, red {Red items} yellow {Yellow items} other {Green items}}', { colour });

function Rooms({ rooms, items, view }: PageProps): ReactElement {
  return (
    <ul className={styles.entries}>
      {rooms.map(({ kind, title, text, colour, terminal, level, locker }) => {
        const prize = 'deep-hack' in view.rules ? items.find(({ id }) => id === locker) : undefined;
        const known = view.world.rooms.find(({ face }) => face?.kind === kind)?.level ?? level;
        const place = known === undefined ? t('Not found yet') : t('Level {level}', { level: known });
        return (
          <Entry key={kind} name={title} tags={[place, colour && deckName(colour), terminal && t('Terminal')]}>
            {text} {prize && t('A hack opens its locker: {item}.', { item: prize.title })}
          </Entry>
        );
      })}
    </ul>
  );
}

const Named = ({ item }: { item: ItemView }): ReactElement => (
  <>
    <ItemPicture item={item} /> {item.title}
  </>
);

function Items({ items }: PageProps): ReactNode {
  return ['red', 'yellow', 'green', undefined].map((colour) => (
    <section key={colour ?? ''}>
      <h3>{colour ? deckName(colour) : t('In no deck')}</h3>
      <ul className={styles.entries}>
        {items
          .filter((item) => item.colour === colour)
          .map((item) => (
            <Entry
              key={item.id}
              name={<Named item={item} />}
              tags={[colour && `× ${item.copies}`, item.heavy && t('Heavy')]}
            >
              {item.text}
            </Entry>
          ))}
      </ul>
    </section>
  ));
}

function Recipes({ view }: PageProps): ReactElement {
  return (
    <>
      <p>{t('The Crafting room turns two items into a better one.')}</p>
      <ul className={styles.entries}>
        {view.world.recipes.map(({ item, from }) => (
          <Entry key={item.id} name={<Named item={item} />} tags={[]}>
            {item.text}
            <div className={styles.name}>
              {from.flatMap((part, index) => [index > 0 && '+', <ItemName key={index} item={part} />])}
            </div>
          </Entry>
        ))}
      </ul>
    </>
  );
}
