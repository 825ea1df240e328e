import { describe, expect, test } from 'vitest';
import { brinelockGame } from '../../games/brinelock/index.ts';
import { scene as dive } from '../../games/brinelock/scene.ts';
import * as B from '../../games/brinelock/vocabulary.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { scene as bout } from '../../games/slagpit/scene.ts';
import * as S from '../../games/slagpit/vocabulary.ts';
import { createSetup, d6, defineRule, Edition, Game, msg, resample, Rng, roll, withRules } from '../../kernel/index.ts';
import { botStream, playOut, think } from '../play.ts';
import { searchBot } from '../search/search.ts';

/** What a rule for either game is written with here. Each scene has its first seat hurt by 3, and nothing else to do. */
const GAMES = {
  slagpit: {
    kit: S.slagpit,
    definition: slagpitGame,
    hurt: (game, seat, wounds) =>
      game.push(S.wound({ seat, wounds, cause: { source: { kind: 'test', name: '' }, by: null } })),
    heal(game, seat) {
      const fighter = S.fighterOf(game, seat);
      fighter.health = fighter.build.health;
    },
    wounds: (game) => S.fighterOf(game, 0).build.health - S.fighterOf(game, 0).health,
    traits: (cost) => ({ heat: () => cost }),
    scene: (rule, wounds = 3) =>
      bout({
        rules: [rule],
        map: ['. . . . . . . . . . . . . .'],
        fighters: [{ at: 'C1', build: { health: 6 }, health: 6 - wounds }, { at: 'N1' }],
        edges: { 'G1 east': 'solid wall' },
      }),
    /** Out of the way: behind the first seat. */
    shrine: 0,
    marked: (place) => place,
    whereIs: (game, seat) => S.fighterOf(game, seat).square,
  },
  brinelock: {
    kit: B.brinelock,
    definition: brinelockGame,
    hurt: (game, seat, wounds) => B.wound(game, seat, wounds, 'rule'),
    heal: (game, seat) => B.heal(game, seat, B.crewOf(game, seat).wounds),
    wounds: (game) => B.crewOf(game, 0).wounds,
    traits: (cost) => ({ cost }),
    scene: (rule, wounds = 3) =>
      dive({ rules: [rule], crew: [{ wounds }], brood: { adult: 0 }, world: { objectives: ['mayday'] } }),
    shrine: 8,
    marked: (room) => ({ room }),
    whereIs: (game, seat) => B.crewOf(game, seat).room,
  },
};

describe.each(Object.entries(GAMES))('in %s, with no hints', (_name, game) => {
  const { kit, definition, hurt, heal, wounds, traits, scene, shrine, marked, whereIs } = game;
  const describeIt = () => ({ label: msg('It') });
  const ruleOf = (code) => defineRule(kit, { id: 'new', title: 'New', text: '', credit: '', ...code });
  const actionOf = (perform, cost = 0, isOffered = (_game, _seat) => true) =>
    kit.action({
      ...{ type: 'new', label: msg('It'), describe: describeIt, traits: traits(cost), perform },
      offer: (game, seat) => (isOffered(game, seat) ? [{ type: 'new' }] : []),
    });
  const offering = (perform) => ruleOf({ actions: [actionOf(perform)] });
  const state = (game) => ({ steps: game.seats.map(() => 0) });

  function step(game, seat, rule): void {
    if (++game.rule(rule).state.steps[seat] === 3) game.end([seat], 'Three steps.');
  }
  const prayer = ruleOf({ state, actions: [actionOf((game, seat) => step(game, seat, prayer), 2)] });
  const isAtShrine = (game, seat) => whereIs(game, seat) === shrine;
  const pilgrimage = ruleOf({
    state,
    actions: [actionOf((game, seat) => step(game, seat, pilgrimage), 2, isAtShrine)],
  });
  const vigil = ruleOf({
    state,
    markers: () => [{ place: marked(shrine), glyph: 'V', label: 'Vigil' }],
    on: {
      roundEnded(_args, { game }) {
        for (const seat of game.seats) if (isAtShrine(game, seat)) step(game, seat, vigil);
      },
    },
  });

  describe.each([
    ['heuristic', definition.heuristic],
    ['search', searchBot(definition.heuristic, 8)],
  ])('the %s bot', (_bot, bot) => {
    /** Plays the first seat up to a round, while any other passes, and gives the types of its choices. */
    function play(stage, rounds = 1): string[] {
      const { game } = stage;
      const made: string[] = [];
      for (const rng = Rng.from(1); !game.outcome && game.world.round <= rounds;) {
        const [decision] = game.decisions;
        const choice = decision.seat === 0 ? think(game, decision, rng, bot) : decision.default;
        if (decision.seat === 0) made.push(choice.type);
        game.choose(decision, choice);
      }
      return made;
    }

    test('takes a free full heal when it is hurt, and not otherwise', () => {
      const [whenHurt, whenWell] = [3, 0].map((lost) => scene(offering(heal), lost));
      expect(play(whenHurt).filter((type) => type === 'new')).toHaveLength(1);
      expect(wounds(whenHurt.game)).toBe(0);
      expect(play(whenWell)).not.toContain('new');
    });

    test('leaves a self-wound', () => {
      expect(play(scene(offering((game, seat) => hurt(game, seat, 1))))).not.toContain('new');
    });

    test('sees past a question whose default is a wound, and gives the answer that heals', () => {
      const choices = () => ['hurt', 'nothing', 'heal'].map((type) => ({ type }));
      const question = kit.question('which', { prompt: () => msg('Which?'), choices, describe: describeIt });
      const asking = kit
        .frame('asking')
        .step('ask', (_game, { seat }) => question({ seat }))
        .step('act', (game, { seat }, { type }) => void { hurt, heal }[type]?.(game, seat, 1));
      const action = actionOf((game, seat) => game.push(asking({ seat })));
      const made = play(scene(ruleOf({ actions: [action], frames: [asking, question] })));
      expect(made.filter((type) => ['hurt', 'nothing', 'heal'].includes(type))).toEqual(['heal']);
    });

    test.each([
      ['by an action that does nothing until the third time', prayer],
      ['by such an action in one place', pilgrimage],
      ['by holding a marked place', vigil],
    ])('pursues a new way to win: %s', (_how, rule) => {
      const stage = scene(rule, 0);
      play(stage, 5);
      expect(stage.game.outcome).toEqual({ winners: [0], reason: 'Three steps.' });
    });
  });

  test('a gamble is weighed over every face of its die', () => {
    const isTaken = (healsFrom: number, stake: number) => {
      const gamble = kit
        .frame('gamble')
        .step('roll', () => roll(d6, 1, { label: 'luck' }))
        .step('act', (game, { seat }, [face]) => void (face >= healsFrom ? heal(game, seat) : hurt(game, seat, stake)));
      const action = actionOf((game, seat) => game.push(gamble({ seat })));
      const { game, decision } = scene(ruleOf({ actions: [action], frames: [gamble] }));
      const shortlists = [1, 2, 3, 4].map((seed) =>
        definition.heuristic.shortlist({ decision, rng: Rng.from(seed), imagine: () => game }),
      );
      return shortlists.map((choices) => choices.some(({ type }) => type === 'new'));
    };
    expect(isTaken(2, 1)).toEqual([true, true, true, true]);
    expect(isTaken(5, 2)).toEqual([false, false, false, false]);
  });

  test('a step towards a new way to win raises the chance of winning', () => {
    const stage = scene(prayer);
    const chance = () => definition.heuristic.foresight.appraise(stage.game, 0);
    const before = chance();
    stage.game.rule(prayer).state.steps[0]++;
    expect(chance()).toBeGreaterThan(before);
  });

  const start = (rule?) => {
    const game = withRules(definition, rule ? [rule] : []);
    return new Edition(game, createSetup(game, { seed: 0, rules: rule ? [rule.id] : 'none' }));
  };
  const played = (edition, seed) => {
    const game = Game.start(edition, seed);
    playOut(game, botStream(seed));
    return game;
  };

  test('an offer that is always declined leaves the game as it would have gone', () => {
    const edition = start(offering((game, seat) => hurt(game, seat, 1)));
    expect(played(edition, 1).world).toEqual(played(start(), 1).world);
  });

  test('a choice depends neither on secrets, nor on what was played before', () => {
    const [warm, cold] = [start(prayer), start(prayer)];
    played(warm, 2);
    const game = Game.start(warm, 1);
    for (const rng = Rng.from(3); !game.outcome;) {
      const [decision] = game.decisions;
      const twin = resample(new Game(cold, game.state, { firstDecision: decision.id }), decision.seat, rng);
      const [own, other] = [game, twin].map((shown) =>
        definition.heuristic.choose({ decision, rng: Rng.from(4), imagine: () => shown }),
      );
      expect(other).toEqual(own);
      game.choose(decision, own);
    }
    expect(game.outcome.reason).toBe('Three steps.');
  });
});

test('a bot that must use an action does so even where it has learnt not to try it', () => {
  const gallery = brinelockGame.workshop.gallery.find(({ id }) => id === 'bucket-line');
  const { game, decision } = dive({ rules: [brinelockGame.workshop.compile(gallery)], crew: [{}, {}] });
  const turn = { decision, rng: Rng.from(1), imagine: () => game };
  const bailing = decision.choices.filter(({ type }) => type.startsWith('bucket-line'));
  expect(bailing).toHaveLength(1);
  expect(brinelockGame.heuristic.choose(turn)).not.toBe(bailing[0]);
  expect(brinelockGame.heuristic.among(turn, bailing)).toBe(bailing[0]);
});
