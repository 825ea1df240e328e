// Clauses and effects that change the arena itself.
import { msg, type Text } from '../../../../kernel/index.ts';
import { blank, envOf, under, units, type Read, type Site, type Word } from '../../../../workshop/index.ts';
import { tileAt, type Edge, type Feature, type Square } from '../../arena/index.ts';
import { ACID, LAVA } from '../../base/board/board.ts';
import { events } from '../../base/events.ts';
import { isFree } from '../../base/fighters.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import type { Hazard } from '../../base/terms.ts';
import { dice, fighter, square, squares, tell, word } from './common.ts';
import { HOUSE_RULE } from './roles.ts';

const HAZARDS = { fire: { ...LAVA, name: 'fire' }, lava: LAVA, acid: ACID, trap: { kind: HOUSE_RULE, name: 'trap' } };
const PIT = { kind: 'fall', name: 'pit' };
const AVOIDED = msg('Moves go round it, vaults go over it, and previews show its odds. Standing still in it is safe.');

function addHazard(
  site: Site<Slagpit>,
  source: Hazard['source'],
  where: Read<Slagpit, readonly Square[]>,
  strength: Read<Slagpit, Hazard['dice']>,
): void {
  const own = { ...source, rule: site.parts.data.id };
  site.parts.modify('hazards', (hazards, _args, rule) => {
    const env = envOf(rule);
    const squares = where(env);
    return squares.length === 0 ? hazards : [...hazards, { source: own, squares, dice: strength(env) }];
  });
}

const EDGES = {
  wall: msg('a wall'),
  door: msg('a door'),
  'solid-wall': msg('a solid wall'),
  'solid-door': msg('a solid door'),
  window: msg('a window'),
  cliff: msg('a cliff edge'),
};
type EdgeKind = keyof typeof EDGES;
const edge = blank.pick(msg('edge'), EDGES);
const FEATURE_OF: Partial<Record<EdgeKind, Feature>> = {
  'solid-wall': 'solid-walls',
  'solid-door': 'solid-doors',
  window: 'windows',
  cliff: 'cliffs',
};

/** Keeps a kind of edge on the map, and gives the test for one. */
function edgesOf({ parts }: Site<Slagpit>, kind: EdgeKind): (edge: Edge) => boolean {
  const feature = FEATURE_OF[kind];
  if (feature) parts.features.push(feature);
  return (each) => each.kind === kind || ('solid' in each && each.solid === true && `solid-${each.kind}` === kind);
}

const CLAUSES: readonly Word[] = [
  word({
    id: 'hazard',
    kind: 'clause',
    called: msg('Make some squares hurt'),
    says: `Treat {where} as {kind}: whoever enters is hit with ${units('dice', 'damage die', 'damage dice')}.`,
    about: AVOIDED,
    blanks: {
      where: { ...squares, initial: 'marked' },
      kind: blank.pick(msg('hazard'), { fire: msg('fire'), lava: msg('lava'), acid: msg('acid'), trap: msg('a trap') }),
      dice,
    },
    make: ({ where, kind, dice }, site) => addHazard(site, HAZARDS[kind], where, dice),
  }),
  word({
    id: 'pitfall',
    kind: 'clause',
    called: msg('Make some squares deadly'),
    says: 'Treat {where} as a sheer drop: whoever enters is fragged by the fall.',
    about: AVOIDED,
    blanks: { where: { ...squares, initial: 'marked' } },
    make: ({ where }, site) => addHazard(site, PIT, where, () => 'fatal'),
  }),
  word({
    id: 'brink',
    kind: 'clause',
    called: msg('Make an edge deadly to cross'),
    says: 'A fighter can walk or be pushed over {edge}, and is fragged by the fall.',
    blanks: { edge: { ...edge, initial: 'cliff' } },
    make(blanks, site) {
      const [isOne, fall] = [edgesOf(site, blanks.edge), { ...PIT, name: 'cliff' }];
      site.parts.modify('fall', (source, args) => (isOne(args.edge) ? fall : source));
    },
  }),
  word({
    id: 'open-edge',
    kind: 'clause',
    called: msg('Let shots through walls or doors'),
    says: 'Let {what} pass through {edge} as if it were not there.',
    blanks: {
      what: blank.many(blank.pick(msg('what passes'), { shot: msg('shots'), blast: msg('blasts') }), 'and'),
      edge: { ...edge, initial: 'door' },
    },
    make({ what, edge: kind }, site) {
      const isOne = edgesOf(site, kind);
      const passing: readonly string[] = what;
      site.parts.modify('barrier', (barrier, args) =>
        isOne(args.edge) && passing.includes(args.against) ? 0 : barrier,
      );
    },
  }),
  word({
    id: 'seal-edge',
    kind: 'clause',
    called: msg('Make walls or doors proof against cards'),
    says: 'No ghost step, bore round or lobbed shot gets past {edge}.',
    blanks: { edge },
    make(blanks, site) {
      const isOne = edgesOf(site, blanks.edge);
      site.parts.modify('barrier', (barrier, args) => (isOne(args.edge) ? Infinity : barrier));
    },
  }),
  word({
    id: 'heavy-going',
    kind: 'clause',
    called: msg('Make some squares slow to enter'),
    says: `A step onto {where} costs ${units('cost', 'movement point', 'movement points')}.`,
    about: msg('It is settled before play begins, so it goes by the map and not by marks.'),
    blanks: {
      where: { ...squares, sight: 'content', initial: 'terrain' },
      cost: blank.number(msg('cost'), 1, 9, { sight: 'content', initial: 2 }),
    },
    make({ where, cost }, { parts }) {
      // A set-up asks about every step of its map in one go, so the last answer is all that is worth keeping.
      let last: { content: object; options: object; slow: ReadonlySet<Square> } | undefined;
      parts.modify('stepCost', (before, { to }, rule) => {
        const [env, { content }, { options }] = [envOf(rule), rule.game, rule];
        if (last?.content !== content || last.options !== options)
          last = { content, options, slow: new Set(where(env)) };
        return last.slow.has(to) ? cost(env) : before;
      });
    },
  }),
  word({
    id: 'portal',
    kind: 'clause',
    called: msg('Say where teleports lead'),
    says: 'On {from}, a fighter may teleport for 1 point, only to {to}.',
    about: msg('It is settled before play begins. An entrance with a team’s colour takes only that team.'),
    blanks: {
      from: blank.pick(msg('kind of square'), {
        teleporter: msg('a teleporter'),
        spawn: msg('a spawn'),
        crate: msg('a crate'),
        lever: msg('a lever'),
        'control-point': msg('a control point'),
        entrance: msg('a one-way entrance'),
      }),
      to: { ...squares, sight: 'content', binds: ['here'], initial: 'terrain' },
    },
    make({ from, to }, { parts }) {
      if (from === 'entrance') parts.features.push('one-way-teleporters');
      parts.modify('teleports', (exits, { square: here, team }, rule) => {
        const tile = tileAt(rule.game.content.arena, here);
        const isBarred = tile.kind === 'entrance' && team !== null && (tile.team ?? team) !== team;
        return tile.kind !== from || isBarred ? exits : to(envOf(rule, { here })).filter((exit) => exit !== here);
      });
    },
  }),
];

const MINE_LAYER = 'mine-layer';

function change(id: string, says: string, told: Text, run: (game: Bout) => boolean): Word {
  return word({
    ...{ id, says, kind: 'effect' },
    make:
      () =>
      ({ game }) => {
        if (run(game)) tell(game, 'arena-changed', { change: id }, () => told);
      },
  });
}

const EFFECTS: readonly Word[] = [
  word({
    id: 'lay-mine',
    kind: 'effect',
    says: 'lay a mine on {where}, to the credit of {who}',
    about: msg('It is the mine layer’s, and hurts whoever enters next.'),
    blanks: { where: square, who: fighter },
    make: (blanks) => (env) => {
      const [{ game }, at, seat] = [env, blanks.where(env), blanks.who(env)];
      if (at === undefined || seat === undefined || game.world.mines.some((mine) => mine.square === at)) return;
      game.world.mines.push({ square: at, layer: seat, card: MINE_LAYER });
      game.emit(events['mine-laid'], { seat, square: at });
    },
  }),
  change(
    'restore-barrels',
    'put back every burst barrel whose square is free',
    msg('The barrels are back.'),
    (game) => {
      const missing = game.derived.squaresOf('barrel').filter((each) => isFree(game, each));
      game.world.barrels = [...game.world.barrels, ...missing].sort((a, b) => a - b);
      return missing.length > 0;
    },
  ),
  change('fill-crates', 'refill every crate', msg('The crates are full again.'), ({ world }) => {
    world.refills?.splice(0);
    return world.emptied.splice(0).length > 0;
  }),
  change(
    'empty-crates',
    'empty every crate until the next round',
    msg('The crates are empty.'),
    ({ world, derived }) => {
      const before = world.emptied.length;
      world.emptied = [...derived.squaresOf('crate')];
      return world.emptied.length > before;
    },
  ),
  word({
    id: 'call-pour',
    kind: 'effect',
    says: 'bring on the pour for the next round, to the credit of {who}',
    about: msg('As if they had pulled a lever.'),
    blanks: { who: fighter },
    make:
      ({ who }) =>
      (env) => {
        const [{ game }, seat] = [env, who(env)];
        if (seat === undefined || game.world.lever !== null) return;
        game.world.lever = seat;
        tell(game, 'pour-called', { seat }, () => msg('{name} brings on the pour.', { name: game.name(seat) }));
      },
  }),
];

export const ARENA: readonly Word[] = under(msg('The arena'), [...CLAUSES, ...EFFECTS]);
