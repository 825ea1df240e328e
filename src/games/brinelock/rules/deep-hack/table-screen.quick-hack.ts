import { openLink } from './tracker.ts';
import { createMatch, listMatches, openMatch } from '../../../../web/match/local/index.ts';
import { isQuickHack, QUICK_HACKER, routeOf } from '../../../../web/match/route.ts';
import { tapSender, type TableClient } from '../../../../web/companion/taps.ts';

/**
 * Opens a terminal with no set-up, and returns its route. It is always at the same table for one, so its settings are
 * kept and no card comes twice.
 */
export async function quickHack(): Promise<string> {
  const card =
    (await listMatches()).find(isQuickHack) ??
    (await createMatch('survival-table', {
      mode: 'solo',
      seats: [{ name: QUICK_HACKER, player: 'human' }],
      rules: ['deep-hack'],
    }));
  const client = (await openMatch(card.id)) as unknown as TableClient;
  try {
    const { rules } = client.getSnapshot().view;
    if (rules['deep-hack'] && !rules['deep-hack'].state) await tapSender(client)(openLink());
  } finally {
    client.close();
  }
  return routeOf(card);
}
