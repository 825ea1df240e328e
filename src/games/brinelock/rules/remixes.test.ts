// A remix is played beside its original, choice for choice, and the two dives must never differ.
import { expect, test } from 'vitest';
import { createSetup, Edition, Game, Rng, type Choice } from '../../../kernel/index.ts';
import { randomChoice } from '../../../kernel/engine/resample.ts';
import type { Dive } from '../base/kit.ts';
import { exitsOf } from '../base/station.ts';
import { brinelockGame } from '../index.ts';

/** What a rule needs if it is to come into play often. It is done to both dives. */
const ARRANGED: Record<string, (game: Dive) => void> = {
  'double-slimed': ({ world }) => world.rooms.forEach((room, id) => reveal(room, { slime: id % 2 === 0 })),
  'burning-slime': ({ world }) => world.rooms.forEach((room, id) => reveal(room, { slime: true, fire: id % 3 === 0 })),
  'larva-retreat': ({ world }) => world.crew.forEach((crew) => (crew.larva = 20)),
  'item-limit': ({ world }) => {
    for (const { items } of world.crew)
      items.push(...Array.from({ length: 7 }, () => ({ id: 'serum', ammo: 0, known: -1 })));
  },
  'kill-experience'(game) {
    const { crew, intruders } = game.world;
    const damage = game.content.intruders.breeder.toKill - 1;
    for (const { items } of crew) items.push({ id: 'depth-charge', ammo: 0, known: -1 });
    for (const room of exitsOf(game, crew[0]!.room).flatMap((next) => Array(4).fill(next))) {
      intruders.push({ id: game.world.nextIntruder++, kind: 'breeder', room, damage, retreated: true, hatched: true });
    }
  },
};
const reveal = (room, more) => Object.assign(room, { token: null }, more);
const turrets = ({ world }: Dive) =>
  world.rooms.forEach((room, id) => reveal(room, { turret: { status: id % 2 ? 'red' : 'green', damage: 0 } }));

function start(id: string, seed: number, mode: string, own: object[], arrange?: (game: Dive) => void) {
  const seats = Array(mode === 'solo' ? 1 : 3).fill('random');
  const setup = createSetup(brinelockGame, { seed, mode, seats, rules: [id], own });
  const rolls: unknown[] = [];
  const listen = (type: string, { faces }) => void (type === 'roll' && rolls.push([...faces]));
  const game = Game.start(new Edition(brinelockGame, setup), seed, { listen });
  // Keyed dice go by the frame that rolls, which differs. These come from one stream, as when people play.
  delete game.state.chance.rolls;
  game.intervene(() => arrange?.(game));
  return { game, rolls };
}

/** All but the names that the two rules give their own objective, and their own wounds. */
function comparable(game: Dive) {
  const { world, content, derived, outcome } = game;
  const objectives = world.objectives.map((id) => [
    id in content.objectives && id,
    derived.objectives[id]!.progress(game, null),
  ]);
  const crew = world.crew.map((each) => ({ ...each, death: each.death === 'slime' ? 'rule' : each.death }));
  return JSON.stringify({ ...world, objectives, crew, winners: outcome?.winners });
}

/** The heuristic bot gets far, and random choices try what it would not. Any offer of an objective is taken up. */
function choose(game: Dive, rng: Rng): Choice {
  const decision = game.decisions[0]!;
  if (decision.kind === 'swap-objective') return decision.choices!.at(-1)!;
  if (rng.int(5) === 0 || !decision.choices) return randomChoice(game, decision, rng);
  return brinelockGame.heuristic!.choose({ decision, rng, imagine: () => game });
}

/** Whether a dive came to what the rule is about. Some rules fire by merely being on offer. */
const TELLING: Record<string, (choice: Choice, game: Dive) => boolean> = {
  'turret-melee': (choice) => choice.type === 'melee' && 'fixture' in choice,
  'turret-exemption': ({ type }) => type === 'exempt',
  'loot-corpse': ({ type }) => type === 'loot-corpse',
  'objective-hunter': (_choice, game) => game.derived.objectives['the-hunter']!.progress(game, null).have > 1,
  'objective-hack-all': (_choice, game) => game.derived.objectives['hack-all']!.progress(game, null).have > 0,
};

const remixed = brinelockGame.rules.filter(({ remix }) => remix);

test('more than half of the rules have a remix, which is named after its original', () => {
  expect(remixed.length).toBeGreaterThan(brinelockGame.rules.length / 2);
  expect(remixed.map(({ remix }) => remix!.id)).toEqual(remixed.map(({ id }) => `my-${id}`));
});

test.each(remixed)('the remix of $id plays like it', ({ id, remix, modes = ['co-op', 'semi-co-op', 'solo'] }) => {
  const arrange = id.startsWith('turret') ? turrets : ARRANGED[id];
  let telling = 0;
  for (let seed = 0; seed < 30 && (seed < 3 || telling < 2); seed++) {
    const [mode, rng] = [modes[seed % modes.length]!, Rng.from(seed)];
    const [original, twin] = [start(id, seed, mode, [], arrange), start(remix!.id, seed, mode, [remix!], arrange)];
    let isTelling = false;
    while (!original.game.outcome) {
      const [asked, echoed] = [original.game.decisions[0]!, twin.game.decisions[0]!];
      const choice = choose(original.game, rng);
      expect([echoed.seat, echoed.choices?.length], `seed ${seed}`).toEqual([asked.seat, asked.choices?.length]);
      original.game.choose(asked, choice);
      twin.game.choose(echoed, echoed.choices?.[asked.choices!.indexOf(choice)] ?? choice);
      expect(comparable(twin.game), `seed ${seed}`).toBe(comparable(original.game));
      isTelling ||= TELLING[id]?.(choice, original.game) ?? original.game.fired[id]! > 0;
    }
    expect(twin.rolls).toEqual(original.rolls);
    telling += Number(isTelling);
  }
  expect(telling).toBeGreaterThanOrEqual(2);
});
