import { describe, expect, test } from 'vitest';
import { hasRules, rulesNamed } from '../../../../../test/built-in-rules.ts';
import { scene, type SceneSpec } from '../../scene.ts';
import { checkSecrets } from '../../testing.ts';
import { resample, Rng, viewOf } from '../../../../kernel/index.ts';
import type { Status } from '../../base/world.ts';
import { workshop } from '../../workshop/index.ts';
import { boobyTraps } from './rule.ts';
import { spareSet, trapsOf } from './traps.ts';

const [skullTokens, turretDamage] = await rulesNamed('skull-tokens', 'turret-damage');

const FACES = ['miss', 'graze', 'hit', 'double'] as const;
const withOptions = (options: object): SceneSpec => ({ options: { 'booby-traps': { ...options } } });
const TOOLS = {
  hand: ['rest', 'rest', 'rest', 'rest', 'repair'],
  items: ['rivet-gun', 'tool-kit', 'drone', 'grenade'],
};

/** Bo, who is elsewhere, has left a trap in the next room. */
function trapped(status: Status, spec: SceneSpec & { room?: number; placer?: number } = {}) {
  const { room = 5, placer = 1 } = spec;
  const trap = { set: 'grey', room, status, placer, known: 1 << placer, scouted: false, disarmed: false } as const;
  return scene({
    rules: [boobyTraps],
    crew: [TOOLS, { at: 'moon-pool' }],
    brood: {},
    arrange: (game) => trapsOf(game).state.traps.push({ ...trap }),
    ...spec,
  });
}

describe('crafting', () => {
  const crafter = (items: string[], spec: SceneSpec = {}) =>
    scene({ rules: [boobyTraps], here: { kind: 'crafting-room' }, crew: [{ items }], ...spec });

  test.each(['grenade', 'molotov'])('a %s and spare parts make a trap, as a room action', (charge) => {
    const dive = crafter([charge, 'spare-parts']).act('craft-trap');
    expect([dive.items(), dive.me.hand.length]).toEqual([['grey-trap'], 3]);
  });

  test.each<[string, SceneSpec]>([
    ['without the rule', { rules: [] }],
    ['in another room', { here: { kind: 'armory' } }],
    ['under a malfunction', { here: { kind: 'crafting-room', malfunction: true } }],
    ['when the recipe is a molotov', withOptions({ recipe: ['molotov'] })],
    ['when the recipe takes a flare', withOptions({ recipePart: 'flare' })],
  ])('a grenade makes none %s', (_name, spec) => {
    expect(crafter(['grenade', 'spare-parts'], spec).can({ type: 'craft-trap' })).toBe(false);
  });

  test('there are three sets, and one that is discarded goes back to the supply', () => {
    const dive = crafter(['grenade', 'spare-parts', 'grey-trap', 'silver-trap', 'black-trap']);
    expect(dive.whyNot('craft-trap')).toMatch(/All three/);
    expect(dive.act('drop', { item: 'silver-trap' }).act('craft-trap').items()).toContain('silver-trap');
  });
});

describe('placing', () => {
  const items = ['grey-trap', 'black-trap'];
  const placer = (spec: SceneSpec = {}) => scene({ rules: [boobyTraps], crew: [{ items }, { at: 'far' }], ...spec });

  test('it costs 1 card, and only the placer knows the status', () => {
    const dive = placer().act('place-trap').choose({ type: 'arm', status: 'red' });
    expect([dive.me.hand.length, dive.markers(0), dive.markers(1)]).toEqual([
      4,
      ['Grey trap: red'],
      ['Grey trap: status unknown'],
    ]);
    expect(dive.log(1)).toEqual(['Ada places the grey trap in the Bunkroom.']);
  });

  test('it cannot be done in combat, in company, or where there is a trap', () => {
    expect(placer({ here: { intruders: ['larva'] } }).whyNot('place-trap')).toMatch(/intruder/);
    expect(placer({ crew: [{ items }, {}] }).whyNot('place-trap')).toMatch(/other crew/);
    expect(placer().act('place-trap').choose({ type: 'arm' }).pass().whyNot('place-trap')).toMatch(/already/);
  });

  test('its cost is an option', () => {
    expect(placer(withOptions({ placeCost: 3 })).preview({ type: 'place-trap' }).cost).toBe(3);
  });

  test('others see the same choices and odds whatever its status, and imagine each', () => {
    const dive = trapped('green');
    const imagined = Array.from({ length: 20 }, (_, seed) => resample(dive.game, 0, Rng.from(seed)));
    for (const game of imagined) expect(viewOf(game, 0)).toEqual(dive.view(0));
    expect(new Set(imagined.map((game) => trapsOf(game).state.traps[0]!.status)).size).toBe(3);
    expect(dive.risks({ type: 'move-carefully', room: 5 })).toEqual({ 'If red, the trap goes off': 1 / 3 });
  });
});

describe('entering', () => {
  test.each(['green', 'yellow'] as const)('a %s trap is revealed to all, and spares crew', (status) => {
    const dive = trapped(status).move('next');
    expect([dive.markers(), dive.me.wounds]).toEqual([[`Grey trap: ${status}`], 0]);
  });

  test.each(FACES.map((face, wounds) => [face, wounds] as const))(
    'a red one goes off, and %s is %i wounds',
    (face, wounds) => {
      const dive = trapped('red').roll(face).move('next');
      expect([dive.me.wounds, dive.markers(), spareSet(dive.game)]).toEqual([wounds, [], 'grey']);
    },
  );

  test('the damage of each face is an option', () => {
    const spec = withOptions({ damageMiss: 4, damageGraze: 5, damageHit: 6, damageDouble: 7 });
    expect(FACES.map((face) => trapped('red', spec).roll(face).move('next').me.wounds)).toEqual([4, 5, 6, 7]);
  });

  test('a careful entry sets it off only on a hit, or on the faces of the option', () => {
    const wounds = (spec: SceneSpec) =>
      FACES.map(
        (face) => trapped('red', spec).roll(face, 'hit').moveCarefully('next').choose({ type: 'walk-in' }).me.wounds,
      );
    expect(wounds({})).toEqual([0, 0, 2, 2]);
    expect(wounds(withOptions({ carefulFaces: ['miss'] }))).toEqual([2, 0, 0, 0]);
  });

  test('it spares its placer, whose entry reveals it unless the option says not', () => {
    expect(trapped('red', { placer: 0 }).move('next').markers()).toEqual(['Grey trap: red']);
    expect(
      trapped('red', { placer: 0, ...withOptions({ ownerReveals: false }) })
        .move('next')
        .markers(),
    ).toEqual(['Grey trap: status unknown']);
  });

  test.runIf(hasRules('skull-tokens')).each([
    ['green', 1],
    ['yellow', 0],
    ['red', 0],
  ] as const)('an intruder that hunts into a %s trap leaves %i alive', (status, alive) => {
    const dive = trapped(status, {
      rules: [boobyTraps, skullTokens],
      far: { intruders: ['adult'] },
      here: { noise: 3 },
    });
    dive.roll('hit').tide();
    expect([dive.intruders.length, dive.game.rule(skullTokens).state.skulls[1], dive.markers()[0]]).toEqual([
      alive,
      1 - alive,
      alive ? 'Grey trap: green' : '1 skull',
    ]);
  });

  test('an intruder that is drawn there sets it off, and each figure rolls, the placer too', () => {
    const dive = trapped('yellow', { placer: 0, brood: { breeder: 1 } })
      .roll(1, 'double', 'graze')
      .move('next');
    expect([dive.intruders[0]!.damage, dive.me.wounds]).toEqual([3, 1]);
  });

  test.runIf(hasRules('turret-damage'))(
    'a careful entry meets a red trap, then a red turret, then the noise that the turret forces',
    () => {
      const dive = trapped('red', { rules: [boobyTraps, turretDamage], next: { turret: 'red' }, brood: { adult: 1 } });
      dive.roll('hit', 'graze', 'double', 1).moveCarefully('next').choose({ type: 'walk-in' });
      expect(
        dive.events.flatMap(({ type }) => (/trap|turret|wounded|appeared|noise/.test(type) ? [type] : [])),
      ).toEqual([
        'trap-seen',
        'trap-went-off',
        'wounded',
        'turret-fired',
        'wounded',
        'intruder-appeared',
        'turret-fired',
      ]);
      expect([dive.me.wounds, dive.intruders[0]!.damage, dive.room('next').noise]).toEqual([3, 1, 0]);
    },
  );
});

describe('disarming', () => {
  const onEntry = (status: Status, ...faces: string[]) =>
    trapped(status)
      .roll(...faces)
      .moveCarefully('next');
  const disarmed = () => onEntry('red', 'graze').act('disarm', { card: 'repair' });

  test('on a careful entry it is seen first, and everyone is asked, with a repair or not', () => {
    expect([onEntry('red').markers(), onEntry('red').choices().length]).toEqual([['Grey trap: red'], 3]);
    expect(
      trapped('red', { crew: [{}, { at: 0 }] })
        .moveCarefully('next')
        .choices(),
    ).toEqual([{ type: 'walk-in' }]);
  });

  test('a repair card is its own price, and a tool kit costs 1 card', () => {
    expect(disarmed().me.hand).toEqual(['rest', 'rest']);
    const dive = onEntry('red', 'graze').act('disarm', { item: 'tool-kit' });
    expect([dive.me.hand.length, dive.items().includes('tool-kit')]).toEqual([2, false]);
  });

  test.each(['hit', 'double'])('%s sets it off, whatever its colour', (face) => {
    expect(onEntry('green', face, 'hit').act('disarm').me.wounds).toBe(2);
  });

  test('Miss does nothing, and the entry roll follows', () => {
    expect(onEntry('red', 'miss', 'hit', 'double').act('disarm').me.wounds).toBe(3);
    expect(onEntry('red', 'miss', 'graze').act('disarm').markers()).toEqual(['Grey trap: red']);
  });

  test('Graze disarms it, and it may be picked up or destroyed for free', () => {
    expect(disarmed().choose({ type: 'keep-trap' }).items()).toContain('grey-trap');
    expect(spareSet(disarmed().choose({ type: 'destroy-trap' }).game)).toBe('grey');
  });

  test('one that is left is inert, and costs 1 card to pick up later', () => {
    const dive = disarmed().choose({ type: 'leave-trap' }).pass();
    expect([dive.markers(), dive.me.wounds]).toEqual([['Grey trap: disarmed'], 0]);
    expect([dive.act('take-trap').me.hand.length, dive.markers()]).toEqual([1, []]);
  });

  test("at the start of a turn the try is the turn's action, and the results are options", () => {
    const dive = trapped('yellow', { room: 4, ...withOptions({ disarmMiss: 'disarmed' }) }).roll('miss');
    expect(dive.act('play-card', { job: 'trap' }).choose({ type: 'keep-trap' }).decision.seat).toBe(1);
  });

  test('there is no try in combat, on entering or later, nor on a plain move', () => {
    const dive = trapped('yellow', { next: { intruders: ['adult'] } })
      .moveCarefully('next')
      .pass();
    expect([dive.decision.seat, dive.can({ job: 'trap' })]).toEqual([0, false]);
    expect(trapped('yellow').move('next').decision.kind).toBe('turn');
  });
});

describe('destroying', () => {
  test.each(['shoot', 'melee'])('1 damage by %s destroys it without setting it off', (type) => {
    const dive = trapped('red', { room: 4 }).roll('hit').act(type, { fixture: 'trap' });
    expect([dive.markers(), dive.me.wounds]).toEqual([[], 0]);
  });

  test('a failed melee costs nothing', () => {
    const dive = trapped('red', { room: 4 }).roll('miss').act('melee');
    expect([dive.markers().length, dive.me.wounds, dive.me.deck.discards]).toEqual([1, 0, ['rest']]);
  });

  test('a blast and fire destroy it, but not water or a shot at the turret', () => {
    expect(trapped('red').use('grenade', 'next').markers()).toEqual([]);
    expect(
      trapped('red', { next: { fire: true } })
        .tide()
        .markers(),
    ).toEqual([]);
    expect(
      trapped('red', { world: { floods: 3 } })
        .tide()
        .markers(),
    ).toHaveLength(1);
    expect(
      trapped('red', { room: 4, here: { turret: 'green' } })
        .roll('hit')
        .act('shoot', { fixture: 'turret' })
        .markers(),
    ).toHaveLength(1);
  });
});

describe('drones', () => {
  test('the odds before a flight warn of a trap, and show no status that its owner does not know', () => {
    const flight = { type: 'use-item', item: 'drone', via: 5, room: 6 };
    for (const status of ['green', 'red'] as const) {
      expect(trapped(status).risks(flight)).toEqual({ 'If red, the trap takes the drone': 1 });
    }
    expect(trapped('red', { placer: 0 }).risks(flight)).toEqual({ 'The trap takes the drone': 1 });
    expect(trapped('yellow', { placer: 0 }).risks(flight)).toEqual({});
  });

  test('a drone shows the status only to its owner, though all learn that it is not red', () => {
    const dive = trapped('yellow').act('use-item', { item: 'drone', via: 5, room: 6 });
    expect([dive.markers(0), dive.markers()]).toEqual([['Grey trap: yellow'], ['Grey trap: green or yellow']]);
    expect(dive.items()).toContain('drone');
  });

  test.each([1, 0])('a red trap of seat %i takes the drone, ends its flight and hurts those present', (placer) => {
    const dive = trapped('red', {
      placer,
      next: { intruders: ['breeder'] },
      far: { token: { searches: 2, symbol: 'none' } },
    });
    dive.roll('hit').act('use-item', { item: 'drone', via: 5, room: 6 });
    expect([dive.items().includes('drone'), dive.intruders[0]!.damage, dive.me.wounds, dive.room('far').known]).toEqual(
      [false, 2, 0, 0],
    );
  });
});

test('a hidden status stays a secret through the conformance suite', async () => {
  const trap = {
    set: 'grey',
    room: 6,
    status: 'red',
    placer: 1,
    known: 1 << 1,
    scouted: false,
    disarmed: false,
  } as const;
  const spec: SceneSpec = {
    rules: [boobyTraps],
    crew: [TOOLS, {}],
    arrange: (game) => trapsOf(game).state.traps.push({ ...trap }),
  };
  expect(await checkSecrets(spec, { 'trap statuses': (game) => trapsOf(game).state.traps })).toBe(24);
});

test('a careful entrant sees the odds of each way on, and the log says what the roll meant', () => {
  const dive = trapped('red', { rolls: ['miss', 'graze'] }).moveCarefully('next');
  expect(dive.risks({ type: 'walk-in' })).toEqual({ 'The trap goes off': 1 / 3 });
  expect(dive.risks({ card: 'repair' })).toEqual({ 'It goes off': 1 / 3, Disarmed: 1 / 2 });
  expect(
    dive
      .choose({ type: 'disarm', card: 'repair' })
      .log()
      .filter((line) => line.includes('rolls')),
  ).toEqual(['Ada rolls miss for disarming: nothing happens.', 'Ada rolls graze for the trap: it does not go off.']);
});

test('a trap that another rule destroys as you enter is not met', () => {
  const clauses = [{ word: 'when', moment: 'enters', then: [{ word: 'blast', where: 'here', amount: 1 }] }];
  const blast = workshop.compile({
    format: 'overrule-rule',
    version: 1,
    game: 'brinelock',
    id: 'blast',
    title: 'Blast',
    clauses,
  });
  const trap = { set: 'grey', room: 5, status: 'red', placer: null, known: -1, scouted: false, disarmed: false };
  const dive = scene({ rules: [blast, boobyTraps], arrange: (game) => trapsOf(game).state.traps.push(trap) });
  expect([dive.moveCarefully('next').me.wounds, dive.markers(), dive.decision.kind]).toEqual([1, [], 'turn']);
});
