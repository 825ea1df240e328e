import { coverDice } from '../../games/slagpit/base/arithmetic.ts';
import { msg } from '../../kernel/index.ts';
import type { Choices, Key } from '../table/field.ts';
import { referee } from '../table/referee.ts';
import type { SharedAids } from '../table/tracker.ts';

/** The one referee for all the rules that give cover. Each adds its kind through the `covers` hook. */
export const cover: SharedAids = {
  page: 'referees',
  referee: referee<{ crossed: readonly Key[] }>(
    { id: 'cover' },
    {
      title: 'Cover',
      fields: {
        crossed: (table) => ({
          kind: 'picks',
          label: 'The shot passes through',
          default: [],
          choices: table.modify('covers', [], undefined),
        }),
      },
      answer({ crossed }) {
        const dice = coverDice({ window: crossed.includes('window'), mount: crossed.includes('mount') });
        return {
          text:
            dice > 0
              ? msg('The target rolls {count, plural, one {# more health die} other {# more health dice}}.', {
                  count: dice,
                })
              : msg('No cover.'),
        };
      },
    },
  ),
};

const MOUNT = { value: 'mount', label: 'The body of a mounted gun, not the one firing' };

export const withMount = (covers: Choices): Choices => (covers.includes(MOUNT) ? covers : [...covers, MOUNT]);
