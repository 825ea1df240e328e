// A list to choose from, with a search where it is long.
import { useState, type ReactElement, type ReactNode } from 'react';
import { Autocomplete } from 'react-aria-components/Autocomplete';
import { Header, ListBox, ListBoxItem, ListBoxSection, Text } from 'react-aria-components/ListBox';
import { Input, SearchField } from 'react-aria-components/SearchField';
import { HERE, type Piece } from '../../../workshop/editing/index.ts';
import { t } from '../../app/language.ts';
import { Icon, useMedia } from '../../ui/index.ts';
import styles from './menu.module.css';

export interface Entry {
  readonly key: string;
  readonly label: readonly Piece[];
  /** The label without its gaps' marks. */
  readonly text: string;
  readonly about?: string | undefined;
  readonly topic?: string | undefined;
  readonly picture?: ReactNode;
  readonly isCurrent?: boolean;
  readonly choose: () => void;
}

interface MenuProps {
  label: string;
  entries: readonly Entry[];
  /** The entries that answer a query, best first. Without it there is no search. */
  find: ((query: string) => readonly Entry[]) | undefined;
  placeholder?: string;
  /** It takes the focus, unless that would bring up a keyboard on the screen. */
  autoFocus?: boolean;
  layout?: 'stack' | 'grid';
}

export function Menu({ label, entries, find, placeholder = t('Search…'), autoFocus, layout }: MenuProps): ReactElement {
  const [query, setQuery] = useState('');
  const isTouch = useMedia('(pointer: coarse)');
  const found = find && query.trim() ? find(query) : undefined;
  const topics = found ? [undefined] : [...new Set(entries.map(({ topic }) => topic))];
  const under = (topic: string | undefined): ReactNode =>
    (found ?? entries.filter((entry) => entry.topic === topic)).map((entry) => (
      <Choice {...entry} key={entry.key} id={entry.key} />
    ));

  const list = (
    <ListBox
      className={styles.list}
      aria-label={label}
      layout={layout}
      autoFocus={autoFocus && !find && !isTouch ? 'first' : undefined}
      renderEmptyState={() => <small>{t('Nothing that fits here has those words. Try fewer, or others.')}</small>}
    >
      {topics.map((topic) =>
        topic === undefined ? (
          under(topic)
        ) : (
          <ListBoxSection key={topic} id={`topic/${topic}`}>
            <Header>{topic}</Header>
            {under(topic)}
          </ListBoxSection>
        ),
      )}
    </ListBox>
  );
  if (!find) return list;
  return (
    <div className={styles.menu}>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <SearchField
          className={styles.search}
          aria-label={t('Search: {label}', { label })}
          autoFocus={autoFocus && !isTouch}
        >
          <Icon name="search" />
          <Input placeholder={placeholder} maxLength={100} />
        </SearchField>
        {list}
      </Autocomplete>
    </div>
  );
}

function Choice({ id, label, text, about, picture, isCurrent, choose }: Entry & { id: string }): ReactElement {
  return (
    <ListBoxItem
      id={id}
      className={styles.entry}
      textValue={text}
      data-current={isCurrent || undefined}
      onAction={choose}
    >
      <Text slot="label">
        {picture}
        <Pieces pieces={label} />
        {isCurrent && <span className="unseen"> {t('(as it is now)')}</span>}
      </Text>
      {about && <Text slot="description">{about}</Text>}
      {isCurrent && <Icon name="check" />}
    </ListBoxItem>
  );
}

export function Pieces({ pieces }: { pieces: readonly Piece[] }): ReactNode {
  return pieces.map((piece, index) =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <span key={index} className={piece.gap === HERE ? styles.here : styles.gap}>
        {piece.gap}
      </span>
    ),
  );
}
