import { capitalised, equal, msg, type Text } from '../../kernel/index.ts';

/** Something that a choice may lead to. It tells only what everyone knows. */
export interface Outlook {
  readonly chance: number;
  /** A command, with names and numbers where they are known: "heal Ada by 2". */
  readonly text: Text;
  /** The effect's word and, where they are known, what its blanks come to. */
  readonly word: string;
  readonly values?: Readonly<Record<string, unknown>>;
}

/** The outlooks of branches that each have a chance, with those that are alike added up. */
export function weighed(branches: readonly (readonly [chance: number, outlooks: readonly Outlook[]])[]): Outlook[] {
  const all: Outlook[] = [];
  for (const [chance, outlooks] of branches) {
    const unmatched = new Set(all.keys());
    for (const outlook of chance > 0 ? outlooks : []) {
      const index = [...unmatched].find((each) => equal(all[each]?.text, outlook.text)) ?? all.length;
      unmatched.delete(index);
      all[index] = { ...outlook, chance: chance * outlook.chance + (all[index]?.chance ?? 0) };
    }
  }
  return all;
}

export function outlookInWords({ chance, text }: Outlook): Text {
  const percent = Math.round(chance * 100);
  return percent >= 100 ? capitalised(msg('{text}.', { text })) : msg('{percent}%: {text}.', { percent, text });
}
