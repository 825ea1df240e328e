import { setTimeout } from 'node:timers/promises';
import { must, Runaway, type Choice } from '../../kernel/index.ts';
import type { Services } from './services.ts';
import type { WorkingCopy } from './working-copy.ts';

/**
 * Lets the bot that has a decision think. It resolves to the edits to try in turn: the bot's choice, and then the
 * default, so that a faulty bot cannot hold a game up. Each does nothing if the room has moved on meanwhile. If
 * the bot met a rule that ran away, the edit throws that.
 */
export async function moveBot(
  { bots, watchdog, log }: Services,
  room: WorkingCopy,
): Promise<((room: WorkingCopy) => void)[]> {
  const play = must(room.play);
  const { id, seat, default: fallback } = must(play.botDecision);
  const { setup, state, counters } = play.match.record;
  const thinking = bots
    .think({ setup, state, firstDecision: counters.decision, decision: id, ruleMs: watchdog.limitFor(setup) })
    .catch((err: unknown) => {
      if (err instanceof Runaway) return err;
      log.warn({ err, room: room.code, seat }, 'a bot failed to choose');
      return fallback;
    });
  const pause = room.lobby.pace.botPauseMs * play.botPace;
  const [choice] = await Promise.all([thinking, setTimeout(pause, undefined, { ref: false })]);
  return [choice, fallback].map((each: Choice | Runaway) => (latest) => {
    if (each instanceof Runaway) throw each;
    if (latest.botDecision?.id === id) latest.play?.submit({ type: 'choose', seat, decision: id, choice: each });
  });
}
