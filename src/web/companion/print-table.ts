import { valuesInGame } from '../../companion/table/table-rule.ts';
import { ARENAS } from '../../games/slagpit/arenas/index.ts';
import { infoOf, must } from '../../kernel/index.ts';
import { chosenRule, freshCode, KIT_INFO, PRINT_LIMITS, type ChosenRule } from '../../print/request.ts';
import { language, t } from '../app/language.ts';
import { loadGame } from '../app/registry.ts';
import { sourceOf } from '../app/worded-games.ts';
import { makePdf, usualPaper } from '../print/make-pdf.ts';
import { download, report, toast } from '../ui/index.ts';
import type { AtTable } from './context.ts';
import { themeOf } from './tables.ts';

/** Prints a table's pieces and its aid. A table with no deck gets one, so that the app can check the printed cards. */
export async function printTable({ snapshot, trackers, seats, send }: AtTable): Promise<void> {
  const { view } = snapshot;
  const { options, deck, book, playing } = view.world;
  const game = themeOf(view.game);
  const ofGame = game === undefined ? [] : (await loadGame(game)).rules;
  const rules = trackers.flatMap((tracker): ChosenRule[] => {
    const atTable = options[tracker.id];
    const info = infoOf(ofGame.find(({ id }) => id === tracker.id) ?? sourceOf(tracker));
    return atTable ? [{ ...chosenRule(info, valuesInGame(info, atTable), view.mode), atTable }] : [];
  });
  const code = deck?.code.toUpperCase() || freshCode(language.locale);
  if (deck && !deck.code && seats.length > 0) send({ ...deck.use, code }).catch(report);
  const { pdf, pages, warnings } = await makePdf({
    kit: (['survival-kit', 'arena-kit'] as const).find((kit) => KIT_INFO[kit].game === game) ?? 'player-aid',
    isForTable: true,
    gameName: book?.game || book?.title,
    names: playing.map((seat) => must(view.seats[seat]).name),
    ...{ rules, code, paper: usualPaper(), lowInk: false, backOffset: { x: 0, y: 0 } },
    ...{ square: PRINT_LIMITS.square.usual, arena: ARENAS['casting-floor'] },
  });
  const file = `overrule-${view.game}.pdf`;
  download(file, pdf, 'application/pdf');
  toast(t('{file} has {pages, plural, one {# page} other {# pages}}.', { file, pages }));
  for (const warning of warnings) report(warning);
}
