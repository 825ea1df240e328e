import { describe, expect, test } from 'vitest';
import { think } from '../../../bots/play.ts';
import { games } from '../../../catalog/index.ts';
import { equal, Match, readSave, Refusal, Rng, writeSave, type Choice } from '../../../kernel/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { SECRET_OBJECTIVES } from '../content/objectives.ts';
import { stageScene, type SceneCrew, type SceneSpec } from '../scene.ts';

const [PERSON, BOT] = [0, 1];
const [MOON_POOL, RADIO_ROOM, BUNKROOM, WINCH_HOUSE, SURGERY] = [0, 1, 4, 8, 11];

/** A person and a bot in a station with nothing alive in it. Left to itself, the bot frees the winch first. */
function dive(bot: SceneCrew = {}, spec: SceneSpec = {}, person: SceneCrew = {}): Match<Brinelock> {
  const crew = [person, { player: 'heuristic' as const, ...bot }];
  const world = spec.mode ? {} : { objectives: ['mayday'] };
  const { definition, setup } = stageScene({ crew, brood: {}, world, ...spec });
  return Match.start(definition, setup);
}

const ask = (match: Match<Brinelock>, favour: object, bot = BOT) =>
  match.submit({ type: 'favour', seat: PERSON, bot, favour });
const botOf = (match: Match<Brinelock>) => match.game.world.crew[BOT]!;
const seenOf = (match: Match<Brinelock>) => match.view(PERSON).world.crew[BOT]!;
const itemsOf = (match: Match<Brinelock>, seat: number) => match.game.world.crew[seat]!.items.map(({ id }) => id);

function answer(match: Match<Brinelock>, choice: Choice): void {
  const { seat, id } = match.game.decisions[0]!;
  expect(match.submit({ type: 'choose', seat, decision: id, choice })).not.toBeInstanceOf(Refusal);
}

/** Plays the round out. The person only passes, and is left to answer any trade. */
function playRound(match: Match<Brinelock>): void {
  const { round } = match.game.world;
  while (match.game.world.round === round && !match.game.outcome) {
    const open = match.game.decisions[0]!;
    if (open.seat === PERSON && open.kind === 'barter') return;
    answer(match, open.seat === BOT ? think(match.game, open, Rng.from(open.id)) : open.default);
  }
}

describe.each(['heuristic', 'search'] as const)('a %s bot', (player) => {
  test('takes the job that it is asked to, says so, and then goes back to its own', () => {
    const match = dive({ player });
    expect(seenOf(match).plan).toEqual({ text: 'Means to use the Winch house.', room: WINCH_HOUSE });
    ask(match, { type: 'pursue', objective: 'mayday' });
    expect(seenOf(match).plan).toMatchObject({ text: 'Means to use the Radio room.', room: RADIO_ROOM });
    while (!botOf(match).deeds.call) playRound(match);
    expect(match.game.world.bell.winchFree).toBe(false);
    expect(seenOf(match).plan!.task).toBeUndefined();
  });
});

test('a bot that is sent to a room stays there for that round, and no longer', () => {
  const match = dive();
  ask(match, { type: 'go', room: MOON_POOL });
  playRound(match);
  expect([botOf(match).room, seenOf(match).plan!.room]).toEqual([MOON_POOL, RADIO_ROOM]);
});

test('it has its larva cut out before it runs an errand', () => {
  const match = dive({ larva: 3 });
  ask(match, { type: 'go', room: MOON_POOL });
  expect(seenOf(match).plan!.room).toBe(SURGERY);
});

test('it shows its items, and brings the one that is asked for without using it', () => {
  const match = dive({ at: 'next', items: ['suture-kit'], wounds: 2 });
  const give = { type: 'give', item: 'suture-kit' };
  expect(ask(match, give)).toBeInstanceOf(Refusal);
  ask(match, { type: 'show' });
  ask(match, give);
  expect(seenOf(match).plan).toMatchObject({ text: 'Means to bring the suture kit to Ada.', room: BUNKROOM });
  playRound(match);
  expect(match.view(PERSON).decisions[0]!.prompt).toBe('Bo offers you the suture kit.');
  answer(match, { type: 'agree' });
  expect([itemsOf(match, PERSON), botOf(match).asked]).toEqual([['rivet-gun', 'suture-kit'], undefined]);
});

test('it offers its emetic to one with a larva, and does not pester one who says no', () => {
  const match = dive({ items: ['emetic'] }, {}, { larva: 5 });
  playRound(match);
  expect(match.view(PERSON).decisions[0]!.prompt).toBe('Bo offers you the emetic.');
  answer(match, { type: 'refuse' });
  playRound(match);
  expect([match.game.world.round, itemsOf(match, BOT)]).toEqual([2, ['emetic']]);
});

test('a favour outlasts an undo of the move before it, and can be called off', () => {
  const match = dive();
  answer(match, { type: 'pass' });
  ask(match, { type: 'go', room: MOON_POOL });
  match.undo(match.undoTerms(PERSON)!);
  expect([match.game.world.crew[PERSON]!.passed, seenOf(match).plan!.room]).toEqual([false, MOON_POOL]);
  ask(match, { type: 'never-mind' });
  expect(seenOf(match).plan!.room).toBe(WINCH_HOUSE);
});

test('a favour is kept in a save', async () => {
  const match = dive();
  ask(match, { type: 'winch' });
  const opened = await readSave(writeSave(match.record), games);
  expect(opened.view(PERSON)).toEqual(match.view(PERSON));
  expect(seenOf(match).plan!.task).toEqual({ type: 'winch' });
});

test.each<[string, object, number]>([
  ['no such room', { type: 'go', room: 16 }, BOT],
  ['no such favour', { type: 'dance' }, BOT],
  ['a bell that is stuck', { type: 'leave' }, BOT],
  ['a person', { type: 'winch' }, PERSON],
  ['no such seat', { type: 'winch' }, 7],
])('asking is refused, and changes nothing, for %s', (_why, favour, bot) => {
  const match = dive();
  const before = match.record;
  expect(ask(match, favour, bot)).toBeInstanceOf(Refusal);
  expect(equal(match.record, before)).toBe(true);
});

describe('a rival', () => {
  const mode = 'semi-co-op';

  test('may be asked only to free the winch', () => {
    expect(seenOf(dive({ items: ['flare'] }, { mode })).favours).toEqual([{ type: 'winch' }]);
  });

  test.each(Object.keys(SECRET_OBJECTIVES))('with “%s” names no more than its next room', (objective) => {
    const { text, room = BUNKROOM } = seenOf(dive({ objective }, { mode, winchFree: true })).plan!;
    expect([MOON_POOL, BUNKROOM, 5, WINCH_HOUSE]).toContain(room);
    expect(text).toMatch(/^Means to (go to|stay put)/);
  });

  test('pays for an item with the best of those that are worth less', () => {
    const match = dive({ items: ['grenade', 'bandage', 'spare-parts'] }, { mode }, { items: ['flare'] });
    answer(match, { type: 'trade', seat: BOT } as Choice);
    answer(match, match.game.decisions[0]!.default);
    for (const choice of [{ type: 'offer', item: 'flare' }, { type: 'agree' }]) answer(match, choice);
    playRound(match);
    answer(match, { type: 'agree' });
    expect(itemsOf(match, PERSON)).toEqual(['bandage']);
  });
});
