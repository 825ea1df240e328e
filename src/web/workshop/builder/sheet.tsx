// The question about one slot: what goes there, and what else can be done with it.
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { capitalised } from '../../../kernel/index.ts';
import {
  baseNumberOf,
  contextOf,
  isRemovable,
  nearHere,
  piecesOf,
  slotAt,
  wrappings,
} from '../../../workshop/editing/index.ts';
import type { Change, Slot } from '../../../workshop/editing/index.ts';
import { clamp, rangeOf, starterFor, type Range, type TextBlank } from '../../../workshop/index.ts';
import { caption, language, t } from '../../app/language.ts';
import { Button, Dialog, Form, Notice, NumberField, Row, TextArea, TextField, useMedia } from '../../ui/index.ts';
import type { IconName } from '../../ui/index.ts';
import { Pieces } from './menu.tsx';
import { Offers } from './offers.tsx';
import styles from './sheet.module.css';
import { useStudio } from './studio.ts';
import { useEditing, type Question } from './use-editing.ts';

/** The numbers that are one tap away. */
const NEAR = 7;

export function Sheet({ question }: { question: Question }): ReactElement {
  const { dialect, usualOf } = useStudio();
  const { close } = useEditing();
  const { rule, path, isGuess, next, refusal } = question;
  const slot = useMemo(() => slotAt(dialect, rule, path), [dialect, rule, path]);
  const [isWrapping, setWrapping] = useState(false);
  const { blank, filling } = slot;
  const isNumber = blank.type === 'whole' || (blank.type === 'term' && blank.kind === 'number');
  const isChosen = filling !== undefined && !isGuess;
  const base = baseNumberOf(rule, slot);
  const usual = base === undefined ? undefined : usualOf(base);
  const context = contextOf(dialect, rule, path, next);
  const what = path[0] === 'clauses' && !context ? t('sentence') : language.word(blank.label);
  const title = filling === undefined ? t('New {what}', { what }) : capitalised(what);

  return (
    <Dialog title={title} onClose={close}>
      <div className={styles.above}>
        {context && !('isProse' in blank) && (
          <p className={styles.context}>
            <Pieces pieces={nearHere(piecesOf(language, capitalised(context)))} />
            {usual !== undefined && <small> {t('Usually {usual}.', { usual })}</small>}
          </p>
        )}
        {blank.type === 'text' && <Words slot={slot} label={title} blank={blank} />}
        {isNumber && <Numbers slot={slot} label={title} range={rangeOf(blank)} usual={usual} isChosen={isChosen} />}
        <Tools slot={slot} isChosen={isChosen} isWrapping={isWrapping} onWrapping={setWrapping} />
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {(blank.type === 'term' || blank.type === 'pick') && (
        <Offers
          {...{ slot, isChosen, isWrapping }}
          label={title}
          autoFocus={!isNumber}
          placeholder={isNumber ? t('Or work it out: search') : undefined}
        />
      )}
    </Dialog>
  );
}

interface ToolsProps {
  slot: Slot;
  isChosen: boolean;
  isWrapping: boolean;
  onWrapping: (isWrapping: boolean) => void;
}

function Tools({ slot, isChosen, isWrapping, onWrapping }: ToolsProps): ReactElement {
  const { change } = useEditing();
  const { blank, filling, path, count } = slot;
  const index = isChosen && blank.many ? (path.at(-1) as number) : undefined;
  const tool = (icon: IconName, label: string, made: Change): ReactElement => (
    <Button size="small" icon={icon} onClick={() => change(path, made)}>
      {label}
    </Button>
  );
  return (
    <Row className={styles.tools}>
      {isChosen && wrappings(slot).length > 0 && (
        <Button size="small" icon="plus" aria-pressed={isWrapping} onClick={() => onWrapping(!isWrapping)}>
          {t('Build on it')}
        </Button>
      )}
      {blank.type === 'term' &&
        typeof filling === 'number' &&
        tool('sliders', t('Make it an option'), { type: 'make-option' })}
      {index !== undefined && index > 0 && tool('up', t('Earlier'), { type: 'move', by: -1 })}
      {index !== undefined && index < count - 1 && tool('down', t('Later'), { type: 'move', by: 1 })}
      {index !== undefined && tool('copy', t('Copy'), { type: 'copy' })}
      {isChosen && isRemovable(slot) && tool('trash', t('Remove'), { type: 'remove' })}
    </Row>
  );
}

function Words({ slot, label, blank }: { slot: Slot; label: string; blank: TextBlank }): ReactElement {
  const { adjust, change } = useEditing();
  const suggested = useStudio().suggestions?.[blank.suggests ?? ''] ?? [];
  const initial = caption(blank.initial as string);
  const [text, setText] = useState((slot.filling ?? initial) as string);
  const type = (typed: string): void => {
    setText(typed);
    if (typed.trim()) adjust(slot.path, { type: 'put', filling: typed });
  };
  const put = (filling: string): void => change(slot.path, { type: 'put', filling });
  const field = { label, hideLabel: true, value: text, onChange: type, maxLength: blank.max, autoFocus: true };
  return (
    <>
      {suggested.length > 0 && (
        <Row>
          {suggested.map((each) => (
            <Button key={each} onClick={() => put(each)}>
              {each}
            </Button>
          ))}
        </Row>
      )}
      <Form className={blank.isProse ? styles.above : styles.entry} onSubmit={() => put(text)}>
        {blank.isProse ? (
          // One key must not be able to wipe out a whole page of someone's own words.
          <TextArea {...field} rows={7} onFocus={({ target }) => text === initial && target.select()} />
        ) : (
          <TextField {...field} enterKeyHint="done" onFocus={({ target }) => target.select()} />
        )}
        <Button type="submit" variant="primary">
          {t('Done')}
        </Button>
      </Form>
    </>
  );
}

interface NumbersProps {
  slot: Slot;
  label: string;
  range: Range;
  /** What the game has with no house rule. */
  usual: number | undefined;
  isChosen: boolean;
}

function Numbers({ slot, label, range: { min, max }, usual, isChosen }: NumbersProps): ReactElement {
  const { adjust, change, accept } = useEditing();
  const { filling, path } = slot;
  const [stepped, setStepped] = useState<number>();
  const offered = [stepped, isChosen ? filling : usual, filling, usual, starterFor(slot.blank, slot)];
  const value = clamp(offered.find((each) => typeof each === 'number') ?? 1, min, max);
  const [from] = useState(Math.max(min, Math.min(max - NEAR + 1, value < 0 ? value - 3 : Math.max(0, value - 3))));
  const near = Array.from({ length: Math.min(NEAR, max - from + 1) }, (_none, index) => from + index);

  const box = useRef<HTMLDivElement>(null);
  const isTouch = useMedia('(pointer: coarse)');
  useEffect(() => {
    const input = isTouch ? null : box.current?.querySelector('input');
    input?.focus();
    input?.select();
  }, [isTouch]);

  const put = (number: number): Change => ({ type: 'put', filling: number });
  return (
    <div ref={box} className={styles.numbers}>
      <div className={styles.near}>
        {near.map((number) => (
          <Button
            key={number}
            aria-pressed={number === value && typeof filling === 'number'}
            onClick={() => change(path, put(number))}
          >
            {number}
          </Button>
        ))}
      </div>
      <Form className={styles.entry} onSubmit={() => (isChosen ? accept() : change(path, put(value)))}>
        <NumberField
          label={label}
          hideLabel
          {...{ value, min, max }}
          onChange={(number) => {
            setStepped(number);
            adjust(path, put(number));
          }}
        />
        <Button type="submit" variant="primary">
          {t('Done')}
        </Button>
      </Form>
    </div>
  );
}
