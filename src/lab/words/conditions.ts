// What a reader must know before trusting the figures of any study.
import { findMode, listed, msg, term } from '../../kernel/index.ts';
import type { GameDefinition, Message, SeatSetup, Setup, Text } from '../../kernel/index.ts';
import type { Probe } from '../probes/probe.ts';

/** The game that a study is of. */
export interface Subject {
  readonly definition: GameDefinition;
  readonly probe: Probe | undefined;
}

export const NOTHING_MEASURED: Message = msg('No game was played to its end, so nothing was measured.');

function botName({ player, level = 'normal' }: SeatSetup): Message {
  if (player !== 'search') return player === 'random' ? msg('random') : msg('heuristic');
  return msg('{level, select, easy {search (easy)} hard {search (hard)} other {search (normal)}}', { level });
}

function botsOf({ seats }: Setup): Message {
  const bots = seats.map(botName);
  const [bot] = bots;
  const areAlike = new Set(seats.map(({ player, level }) => `${player} ${level}`)).size === 1;
  return bot && areAlike ? msg('{count} × {bot}', { count: bots.length, bot }) : listed(bots, 'commas');
}

/** What was played, and by whom. A comparison gives its `other` side too. */
export function conditions({ definition, probe }: Subject, setup: Setup, other: Setup = setup): Text[] {
  const played = definition.rules.filter(({ id }) => id in setup.rules || id in other.rules);
  const map = probe?.place?.(setup);
  const about = { who: botsOf(setup), mode: term(findMode(definition.modes, setup.mode).title), seed: setup.seed };
  const sentences = [
    map
      ? msg('Played by bots ({who}) in {mode} on {map}, from the seed {seed}.', { ...about, map: term(map) })
      : msg('Played by bots ({who}) in {mode}, from the seed {seed}.', about),
    setup.seats.some(({ player }) => player === 'heuristic')
      ? msg('A heuristic bot goes by rules of thumb. People play differently.')
      : msg('People play differently.'),
  ];
  return [listed(sentences, 'spaces'), ...played.flatMap(({ code }) => (code.caveat ? term(code.caveat) : []))];
}

export function errorFinding(errors: number): Message[] {
  if (errors === 0) return [];
  return [msg('{errors, number} of the games stopped with an error, and are left out of the figures.', { errors })];
}

export function stoppedFinding(title: Text, stopped = 0, games: number): Message[] {
  if (stopped === 0) return [];
  return [
    msg(
      '{title} passed a limit and was stopped in {stopped, number} of {games, plural, one {# game} other {# games}}, which went on without it.',
      { title, stopped, games },
    ),
  ];
}
