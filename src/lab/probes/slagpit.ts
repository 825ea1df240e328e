import { columnName, featuresOf, squareName, TEAM_COLOURS } from '../../games/slagpit/arena/index.ts';
import { ARENA_IDS, ARENAS, DEFAULT_ARENA } from '../../games/slagpit/arenas/index.ts';
import type { BoutEvents } from '../../games/slagpit/base/event-data.ts';
import type { Slagpit } from '../../games/slagpit/base/kit.ts';
import { listed, must, term, type Seat } from '../../kernel/index.ts';
import { Lead } from './lead.ts';
import { listener, type Probe } from './probe.ts';
import { noteLuck } from './slagpit-luck.ts';

export const slagpitProbe: Probe<Slagpit> = {
  watch(notes) {
    const firstSpawns = new Map<Seat, number>();
    const scores: BoutEvents['scored'][] = [];
    return {
      listen: listener<BoutEvents>({
        moved({ seat, to }) {
          if (!firstSpawns.has(seat)) firstSpawns.set(seat, to);
          notes.heat('where fighters go', to);
        },
        fragged({ square, name }) {
          notes.count('deaths');
          notes.count(`deaths: ${name.toLowerCase().replace(/^(the|an?) /, '')}`);
          notes.heat('where fighters are fragged', square);
        },
        scored: (event) => scores.push({ ...event }),
      }),
      roll: (game, roll, faces) => noteLuck(game, notes, roll, faces),
      finish({ world, content, outcome }) {
        world.fighters.forEach(({ team, frame }, seat) => {
          if (team !== null) notes.member(seat, 'team', must(TEAM_COLOURS[team]));
          notes.member(seat, 'frame', frame ?? 'custom');
        });
        for (const [seat, square] of firstSpawns) {
          // A fighter who finds every spawn taken comes in beside one.
          if (content.arena.squares[square]?.kind === 'spawn')
            notes.member(seat, 'spawn', squareName(content.arena, square));
        }
        const lead = new Lead(world.scores.length);
        for (const { side, total } of scores) lead.score(side, total);
        const isDraw = outcome?.winners.length === 0;
        notes.count('lead changes', lead.changes);
        notes.rate('comebacks', !isDraw && lead.isComeback);
        notes.rate('draws', isDraw);
        notes.rate('reached the round limit', world.round >= content.numbers.rounds);
      },
    };
  },

  grid: ({ content: { arena } }) => ({
    width: arena.width,
    columnName,
    cells: arena.squares.map(({ kind }, square) =>
      kind === 'rock' ? '' : listed([squareName(arena, square), term(kind)], 'commas'),
    ),
  }),

  fairDeal: { randomSpawns: true },

  aims: (mode = 'free-for-all') => [
    'rounds=8',
    mode === 'free-for-all' ? 'seats=even' : 'teams=even',
    'frames=even',
    'draws=5%',
    'deaths=10',
    'comebacks=25%',
  ],

  lacks: ({ content }, { features }) =>
    features.length > 0 && !featuresOf(content.arena).some((feature) => features.includes(feature)),

  place: ({ content }) => content.arena.name,

  settings: ({ content }) => ({ map: ARENA_IDS.find((id) => ARENAS[id].name === content.arena.name) }),

  suit({ features }, modes) {
    const defaults = Object.entries(DEFAULT_ARENA);
    const others = ARENA_IDS.flatMap((map) => ARENAS[map].modes.map((mode) => [mode, map] as const));
    const [mode, map] =
      [...defaults, ...others].find(([mode, map]) => {
        const present: readonly string[] = featuresOf(ARENAS[map]);
        return modes.includes(mode) && features.every((feature) => present.includes(feature));
      }) ?? [];
    return mode && map ? { mode, settings: { map } } : undefined;
  },
};
