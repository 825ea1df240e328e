import { ARENAS } from '../../src/games/slagpit/arenas/index.ts';
import { Rng, selectRules, type GameDefinition, type Mode, type Player } from '../../src/kernel/index.ts';
import { randomRequest } from '../../src/kernel/testing/random-setup.ts';
import { play, type Playthrough, type Request } from './play.ts';

const BOTS = ['heuristic', 'random'] as const;
const GAMES_EACH = { none: 2, all: 4, mixed: 34 };
/** How many seeds are tried for a game in which a rule fires. */
const TRIES = 60;

/** The games to record: every mode with no rules and with all, each rule alone, and random sets with random options. */
export function playthroughsOf(definition: GameDefinition): Playthrough[] {
  const fitting = (mode: Mode, selection: 'all' | 'none' | string[]): string[] =>
    Object.keys(selectRules(definition.rules, mode.id, selection));

  const requestFor = (seed: string, bot: Player, modes: readonly Mode[], rules: 'all' | 'none' | string[]): Request => {
    const rng = Rng.from(seed);
    const mode = rng.pick(modes);
    const seats = Array<Player>(mode.seats.min + rng.int(mode.seats.max - mode.seats.min + 1)).fill(bot);
    return onAnyMap({ seed, mode: mode.id, seats, rules: fitting(mode, rules) }, rng);
  };

  const onAnyMap = (request: Request, rng: Rng): Request => {
    if (definition.id !== 'slagpit') return request;
    const [map] = rng.pick(Object.entries(ARENAS).filter(([, { modes }]) => modes.some((id) => id === request.mode)));
    return { ...request, settings: { map } };
  };

  const recorded = (name: string, request: Request): Playthrough => ({
    name,
    course: play(definition, request).course,
    request,
  });

  const whole = (bot: Player): Playthrough[] =>
    definition.modes.flatMap((mode) =>
      (['none', 'all'] as const).flatMap((rules) =>
        names(`${mode.id}/${rules}/${bot}`, GAMES_EACH[rules]).map((name) =>
          recorded(name, requestFor(name, bot, [mode], rules)),
        ),
      ),
    );

  const alone = (bot: Player): Playthrough[] =>
    definition.rules.map(({ id }) => {
      const modes = definition.modes.filter((mode) => fitting(mode, 'all').includes(id));
      const request = (seed: string): Request => requestFor(seed, bot, modes, [id]);
      const name = `${id}/${bot}`;
      const seed = names(name, TRIES).find((each) => play(definition, request(each)).fired[id]);
      return recorded(name, request(seed ?? name));
    });

  const mixed = (bot: Player): Playthrough[] =>
    names(`mixed/${bot}`, GAMES_EACH.mixed).map((name) => {
      const rng = Rng.from(name);
      return recorded(name, onAnyMap(randomRequest(definition, rng, bot) as Request, rng));
    });

  return [whole, alone, mixed].flatMap((group) => BOTS.flatMap(group));
}

function names(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${stem}/${index + 1}`);
}
