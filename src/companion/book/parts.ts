// A rule for a table, laid out to be read: on a page of the app, and on paper.
import { listed, msg, withOptions, type OptionValues, type RuleInfo, type Text } from '../../kernel/index.ts';
import { itemsOf, namesIn, termOf, Wording, type DataRule, type Term } from '../../workshop/index.ts';
import { kit } from '../table/kit.ts';
import { tableWorkshop } from '../workshop/index.ts';
import { spanOf } from '../workshop/rolls.ts';

export type Part =
  /** The group's own words. */
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'sentence'; readonly text: Text }
  | { readonly kind: 'table'; readonly head: readonly Text[]; readonly rows: readonly (readonly Text[])[] };

/** The rule as data, if it was written for a table. */
export function tableData({ data }: Pick<RuleInfo, 'data'>): DataRule | undefined {
  return (data as DataRule | undefined)?.game === kit.id ? (data as DataRule) : undefined;
}

/** Nothing, for a rule that was not written for a table. */
export function partsOf(info: Pick<RuleInfo, 'data'>, options: OptionValues = {}): Part[] | undefined {
  const rule = tableData(info);
  if (!rule) return undefined;
  const { dialect } = tableWorkshop;
  const wording = new Wording(dialect, namesIn(dialect, rule));
  const inWords = (term: Term): Text => withOptions(wording.term(term), options);
  const outcomeOf = ({ text, then }: Term): Text => {
    const effects = itemsOf(then).map((effect) => inWords(termOf(effect)));
    const follows = effects.length > 0 ? [msg('Then {effects}.', { effects })] : [];
    return listed([...(text ? [text as string] : []), ...follows], 'spaces');
  };

  return rule.clauses.map((clause): Part => {
    const name = clause.name as string;
    if (clause.word === 'note') return { kind: 'note', text: clause.text as string };
    if (clause.word === 'roll-table') {
      const rows = itemsOf(clause.results)
        .map(termOf)
        .map((each) => [[...new Set(spanOf(each))].join('–'), outcomeOf(each)]);
      const dice = msg('{dice}d{sides}', { dice: Number(clause.dice), sides: Number(clause.sides) });
      return { kind: 'table', head: [dice, (clause.heading as string | undefined) ?? name], rows };
    }
    if (clause.word !== 'deck' && clause.word !== 'bag') return { kind: 'sentence', text: inWords(clause) };
    const rows = itemsOf(clause.pieces)
      .map(termOf)
      .map((each) => [`${Number(each.copies)} ×`, each.title as string, outcomeOf(each)]);
    const how = clause.word === 'deck' ? msg('What is drawn stays out.') : msg('What is drawn goes straight back.');
    return { kind: 'table', head: ['', name, how], rows };
  });
}
