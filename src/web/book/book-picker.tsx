// The rules that a new table takes from one of this device's books.
import { useEffect, type ReactElement, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { requestOfBook, withinRoom, type Book } from '../../companion/book/book.ts';
import { tableWorkshop } from '../../companion/workshop/index.ts';
import {
  MOST_CARRIED_RULES,
  MOST_OWN_RULES,
  readOptions,
  withFreeId,
  type GameDefinition,
  type OptionRequest,
} from '../../kernel/index.ts';
import type { DataRule } from '../../workshop/index.ts';
import { t } from '../app/language.ts';
import { useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { ruleInWords } from '../app/worded-games.ts';
import { stillFitting } from '../rules/follow-shelf.ts';
import { RuleSwitch } from '../rules/rule-switch.tsx';
import ruleStyles from '../rules/rules.module.css';
import type { Unseeded } from '../setup/draft.ts';
import { ButtonLink, Select } from '../ui/index.ts';
import styles from './book.module.css';
import { useBooks } from './books.ts';
import { LongList } from './long-list.tsx';
import { BOOKS_ROUTE } from './routes.ts';
import { useRuleSearch } from './rule-list.tsx';

const choiceSchema = z.object({
  book: z.string(),
  /** Until a switch is flipped, the first rules that there is room for. */
  on: z.optional(z.array(z.string())),
  options: z.record(z.string(), z.record(z.string(), z.unknown())),
});
type Choice = z.infer<typeof choiceSchema>;

export interface Brought {
  readonly book: Book | undefined;
  readonly picker: ReactNode;
  /** A table's request with the book's rules too. */
  readonly addTo: (request: Unseeded) => Unseeded;
}

/** A rule with nothing in it is only a heading. */
const playable = (book: Book | undefined): DataRule[] => book?.rules.filter(({ clauses }) => clauses.length > 0) ?? [];

const optionsOf = (rule: DataRule, { options }: Choice): OptionRequest[string] =>
  stillFitting(tableWorkshop.compile(rule), options[rule.id] ?? {});

/** The book is the one that the page's link names. A table with no rules of its own otherwise takes the first. */
export function useBrought(table: GameDefinition): Brought {
  const { books } = useBooks();
  const asked = useQuery().get('book');
  const isNeeded = table.rules.length === 0;
  const [choice, choose] = useScreenState('book', choiceSchema, { book: asked ?? '', options: {} });
  // The page drops its link at the first change, and a reload must still find the book.
  useEffect(() => (asked === null ? undefined : choose(choice)), [asked, choice, choose]);

  const book = books.find(({ id }) => id === choice.book) ?? (isNeeded ? books[0] : undefined);
  const on = withinRoom(playable(book).filter(({ id }) => choice.on?.includes(id) ?? true));
  const items = books.map(({ id, title }) => ({ value: id, label: title }));
  return {
    book,
    picker: (
      <>
        {books.length > 0 && (
          <Select
            label={t('Your own rules, from a rulebook')}
            items={isNeeded ? items : [{ value: '', label: t('None') }, ...items]}
            value={book?.id ?? ''}
            onChange={(id) => choose({ book: id, options: {} })}
          />
        )}
        {book ? (
          <Switches rules={playable(book)} on={on} choice={{ ...choice, book: book.id }} choose={choose} />
        ) : (
          books.length === 0 && (
            <ButtonLink icon="book" to={BOOKS_ROUTE}>
              {t('Write rules of your own')}
            </ButtonLink>
          )
        )}
      </>
    ),
    addTo(request) {
      if (!book) return request;
      const own = on.map((rule) =>
        table.rules.some(({ id }) => id === rule.id) ? withFreeId(rule, [...table.rules, ...on]) : rule,
      );
      const { rules, settings } = requestOfBook(book, own);
      const options = on.map((rule, index) => [rules[index] ?? rule.id, optionsOf(rule, choice)] as const);
      return {
        ...request,
        own,
        rules: [...(typeof request.rules === 'object' ? request.rules : []), ...rules],
        options: { ...request.options, ...Object.fromEntries(options) },
        settings: { ...request.settings, ...settings },
      };
    },
  };
}

interface SwitchesProps {
  rules: readonly DataRule[];
  on: readonly DataRule[];
  choice: Choice;
  choose: (choice: Choice) => void;
}

function Switches({ rules, on, choice, choose }: SwitchesProps): ReactElement {
  const [field, found] = useRuleSearch(rules);
  const full =
    on.length < MOST_CARRIED_RULES
      ? t('A table takes {most} rules that are more than text. Turn another off first.', { most: MOST_OWN_RULES })
      : t('A table takes {most} of your own rules at a time. Turn another off first.', { most: MOST_CARRIED_RULES });
  return (
    <>
      {field}
      <LongList label={t('Your rules')} items={found} className={`${ruleStyles.rules} ${styles.switches}`}>
        {(data) => {
          const { id } = data;
          const [rule, options, isOn] = [tableWorkshop.compile(data), optionsOf(data, choice), on.includes(data)];
          const others = on.map((each) => each.id).filter((each) => each !== id);
          return (
            <RuleSwitch
              key={id}
              rule={ruleInWords(rule, readOptions(rule, options))}
              state={{
                id,
                on: isOn,
                locked: !isOn && withinRoom([...on, data]).length === on.length ? full : undefined,
              }}
              options={options}
              onToggle={(to) => choose({ ...choice, on: to ? [...others, id] : others })}
              onOptions={(values) => choose({ ...choice, options: { ...choice.options, [id]: values } })}
            />
          );
        }}
      </LongList>
    </>
  );
}
