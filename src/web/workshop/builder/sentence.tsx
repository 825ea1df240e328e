// A clause as a sentence, in which every word and blank can be pressed.
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Pressable } from 'react-aria-components/Pressable';
import { listed, must } from '../../../kernel/index.ts';
import { gap, isRemovable, layOut, piecesOf, slotIn, slotsIn, wordIn } from '../../../workshop/editing/index.ts';
import type { Slot } from '../../../workshop/editing/index.ts';
import { pathName, picksOf, termOf, Wording, type Blank, type Word } from '../../../workshop/index.ts';
import { language, t } from '../../app/language.ts';
import { Icon, IconButton } from '../../ui/index.ts';
import { Look } from './look.tsx';
import styles from './sentence.module.css';
import { useEditing } from './use-editing.ts';

/** A blank of this many letters fits a line however deep it lies, and so is kept in one piece. */
const SHORT = 18;
const LETTER = /[\p{L}\p{N}]/u;

const isBlock = (blank: Blank | undefined): boolean =>
  blank?.type === 'term' && ['effect', 'result', 'piece'].includes(blank.kind);

/** All that a slot holds, in plain words. */
function wordsOf({ blank, filling, dialect, names }: Slot): string {
  if (blank.type === 'term') return language.word(new Wording(dialect, names).term(must(filling)));
  return blank.type === 'pick'
    ? language.word(picksOf(blank, names).get(filling as string) ?? '')
    : (filling as string);
}

export function Clause({ slot }: { slot: Slot }): ReactElement {
  const { ask } = useEditing();
  const isOption = slot.path[0] === 'options';
  return (
    <li className={styles.clause}>
      <IconButton
        className={styles.tools}
        icon="menu"
        label={t('Move, change or remove: {words}', { words: wordsOf(slot) })}
        data-path={pathName(slot.path)}
        onClick={() => ask(slot.path)}
      />
      {isOption && <small className={styles.kind}>{t('Option')}</small>} <Words slot={slot} word={must(wordIn(slot))} />
    </li>
  );
}

interface ControlProps {
  slot: Slot;
  className: string | undefined;
  label: string;
  children: ReactNode;
}

/** Opens a slot's menu. It is no `<button>`, since that could not break across lines as words do. */
function Control({ slot, className, label, children }: ControlProps): ReactElement {
  const { ask, notes } = useEditing();
  const path = pathName(slot.path);
  return (
    <Pressable onPress={() => ask(slot.path)}>
      <span
        role="button"
        className={className}
        aria-label={label}
        aria-haspopup="dialog"
        data-path={path}
        data-mended={notes.some((note) => pathName(note.path) === path) || undefined}
      >
        {children}
      </span>
    </Pressable>
  );
}

const labelOf = (slot: Slot, words = wordsOf(slot)): string =>
  t('{subject}: {label}', { subject: slot.blank.label, label: words });

function Adder({ slot }: { slot: Slot }): ReactElement {
  const what = language.word(slot.blank.label);
  return (
    <>
      {' '}
      <Control slot={slot} className={styles.adder} label={t('Add {what}', { what })}>
        <Icon name="plus" size={14} />
        {what}
      </Control>
    </>
  );
}

function Item({ slot, owner, shows }: { slot: Slot; owner: Word; shows?: string }): ReactElement {
  const word = wordIn(slot);
  if (!word || slotsIn(slot).length === 0) {
    return (
      <>
        <Control
          slot={slot}
          className={wordsOf(slot).length > SHORT ? styles.blank : styles.short}
          label={labelOf(slot, shows)}
        >
          <Look slot={slot} pick={slot.filling as string} />
          {shows ?? wordsOf(slot)}
        </Control>
        {Object.keys(word?.blanks ?? {}).map((name) => (
          <Adder key={name} slot={nextIn({ slot, name }, 0)} />
        ))}
      </>
    );
  }
  const isEnclosed = word.compound && owner.compound && word.kind !== 'effect' && owner.kind !== 'effect';
  return (
    <>
      {isEnclosed && '('}
      <Words slot={slot} word={word} />
      {isEnclosed && ')'}
    </>
  );
}

/** A word that has blanks. Its own words open its menu, and the optional blanks that it lacks follow them. */
function Words({ slot, word }: { slot: Slot; word: Word }): ReactElement {
  const term = termOf(must(slot.filling));
  const names = Object.keys(word.blanks);
  const filled = names.filter((name) => term[name] !== undefined);
  const pieces = layOut(language, word, term);
  const isTop = slot.path.length === 2;
  const first = pieces.findIndex((piece) => typeof piece === 'string' && LETTER.test(piece));
  const blocks = filled.filter((name) => isBlock(word.blanks[name]));
  const addersBefore = (block: string | undefined): ReactNode =>
    names
      .filter((name, at) => !filled.includes(name) && names.slice(at).find((each) => blocks.includes(each)) === block)
      .map((name) => <Adder key={name} slot={slotIn(slot, term, name)} />);

  const blockAt = (index: number): string | undefined => {
    const piece = pieces[index];
    return typeof piece === 'object' && blocks.includes(piece.gap) ? piece.gap : undefined;
  };
  const shown = pieces.map((piece, index) => {
    if (typeof piece !== 'string') {
      const blank = { slot, word, name: piece.gap };
      return blockAt(index) ? <Block key={index} {...blank} /> : <Inline key={index} {...blank} shows={piece.shows} />;
    }
    // A list ends with its last line, and needs no punctuation after it.
    const text = blockAt(index - 1) ? piece.replace(/^[\p{P}\s]+/u, '') : piece;
    const block = blockAt(index + 1);
    // Where a list has a sentence of its own, the blanks that come before it belong to the sentence before.
    const end = (isTop && block && text.lastIndexOf('. ') + 1) || text.length;
    return (
      <Fragment key={index}>
        {isTop || !LETTER.test(text) ? text.slice(0, end) : <Own slot={slot} text={text} isFirst={index === first} />}
        {block && addersBefore(block)}
        {text.slice(end)}
      </Fragment>
    );
  });
  return (
    <>
      {shown}
      {first < 0 && !isTop && <Own slot={slot} text=" ▾" isFirst />}
      {addersBefore(undefined)}
    </>
  );
}

/** Some of a word's own words. The first are its one stop for a keyboard, and any of them can be tapped. */
function Own({ slot, text, isFirst }: { slot: Slot; text: string; isFirst: boolean }): ReactElement {
  const { ask } = useEditing();
  const [, before, words, after] = must(/^([\p{P}\s]*)(.*?)([\p{P}\s]*)$/su.exec(text));
  return (
    <>
      {before}
      {isFirst ? (
        <Control slot={slot} className={styles.own} label={labelOf(slot)}>
          {words}
        </Control>
      ) : (
        <span className={styles.own} onClick={() => ask(slot.path)}>
          {words}
        </span>
      )}
      {after}
    </>
  );
}

interface BlankProps {
  slot: Slot;
  word: Word;
  name: string;
}

const nextIn = ({ slot, name }: Omit<BlankProps, 'word'>, count: number): Slot =>
  slotIn(slot, termOf(must(slot.filling)), name, count);

function Inline({ shows, ...props }: BlankProps & { shows: string | undefined }): ReactElement {
  const items = slotsIn(props.slot, props.name);
  const { many, join } = must(items[0]).blank;
  const gaps = items.map((_item, index) => gap(String(index)));
  return (
    <>
      {piecesOf(language, listed(gaps, join)).map((piece) =>
        typeof piece === 'string' ? (
          piece
        ) : (
          <Item key={piece.gap} slot={must(items[+piece.gap])} owner={props.word} shows={shows} />
        ),
      )}
      {many && <Adder slot={nextIn(props, items.length)} />}
    </>
  );
}

function Block(props: BlankProps): ReactElement {
  const { change } = useEditing();
  const items = slotsIn(props.slot, props.name);
  return (
    <ul className={styles.block}>
      {items.map((item, index) => (
        <li key={index}>
          <span className={styles.tools}>
            {index > 0 && (
              <IconButton
                icon="up"
                size="small"
                label={t('Move up: {words}', { words: wordsOf(item) })}
                onClick={() => change(item.path, { type: 'move', by: -1 })}
              />
            )}
            {isRemovable(item) && (
              <IconButton
                icon="close"
                size="small"
                label={t('Remove: {words}', { words: wordsOf(item) })}
                onClick={() => change(item.path, { type: 'remove' })}
              />
            )}
          </span>
          <Item slot={item} owner={props.word} />
        </li>
      ))}
      <li>
        <Adder slot={nextIn(props, items.length)} />
      </li>
    </ul>
  );
}
