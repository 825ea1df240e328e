// The workshop's language with a vocabulary for tables. Its rules are compiled to trackers.
import { msg, type Rule } from '../../kernel/index.ts';
import { dialectOf, GameWorkshop, instantWords, termsIn, textsOf, under } from '../../workshop/index.ts';
import type { Parts, Setting } from '../../workshop/index.ts';
import { kit, OWN_PAGE } from '../table/kit.ts';
import { roundNow, rounds } from '../table/phases.ts';
import { playing } from '../table/players.ts';
import type { Tracker } from '../table/tracker.ts';
import type { TableTypes } from '../table/types.ts';
import { benchOf, word } from './bench.ts';
import { BUTTONS } from './buttons.ts';
import { COUNTERS } from './counters.ts';
import { DECKS } from './decks.ts';
import { HACK } from './hacks.ts';
import { PHASES } from './phases.ts';
import { isOnlyText, NOTE, PRINTED } from './printed.ts';
import { ROLLS } from './rolls.ts';
import { SECRETS } from './secrets.ts';
import { TIMERS } from './timers.ts';

function asTracker(rule: Rule<TableTypes>, parts: Parts<TableTypes>): Tracker {
  const { ledgers, deeds, reminders, timers, shares, phases } = benchOf(parts);
  parts.lend(...textsOf(tableWorkshop.dialect, parts.data));
  const countsRounds = termsIn(parts.data.clauses).some((each) => each.word === 'round');
  const code: Tracker['code'] = {
    ...rule.code,
    page: OWN_PAGE,
    shares: [rounds, ...shares],
    ledgers,
    deeds,
    phases: phases ?? (countsRounds ? [] : undefined),
    reminders: (table) => reminders.flatMap((each) => each(table)),
    timer: (table) => timers.flatMap((each) => each(table) ?? [])[0],
  };
  return { ...rule, code };
}

const SETTING: Setting<TableTypes> = {
  kit,
  modes: [],
  nouns: { player: { one: msg('player'), most: 10, name: (table, seat) => table.name(seat) } },
  numbers: {},
  icons: {},
  periods: { round: { says: msg('round'), of: roundNow }, game: { says: msg('game'), of: () => 0 } },
  round: roundNow,
  teamOf: (_table, seat) => [seat],
  preview: (_table, _seat, { label }) => ({ label }),
  complete: asTracker,
  hasParagraphs: true,
};

const everyone = word({
  id: 'everyone',
  kind: 'players',
  says: 'everyone',
  make:
    () =>
    ({ game }) =>
      playing(game),
});

export const tableWorkshop: GameWorkshop<TableTypes> = new GameWorkshop<TableTypes>(
  () =>
    dialectOf(SETTING, [
      ...under(msg('Words and buttons'), [NOTE, ...BUTTONS]),
      ...under(msg('Counters'), COUNTERS),
      ...under(msg('Dice, cards and secrets'), [...ROLLS, ...DECKS, ...SECRETS, HACK]),
      ...under(msg('Time and phases'), [...TIMERS, ...PHASES]),
      ...under(msg('To cut out'), PRINTED),
      ...under(msg('Groups'), [everyone]),
      ...instantWords(SETTING),
    ]),
  [],
  isOnlyText,
);
