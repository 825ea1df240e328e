import { expect, test } from 'vitest';
import { scene, type SceneSpec } from '../scene.ts';
import { turnQuestion } from './turn.ts';

const types = (dive: ReturnType<typeof scene>) => new Set(dive.choices().map(({ type }) => type));

test('turns of one action go round until all have passed, and the first seat then moves on', () => {
  const dive = scene({ crew: [{}, {}, {}] });
  const seats = [dive.act('bang').decision.seat, dive.pass().decision.seat, dive.act('bang').decision.seat];
  seats.push(dive.pass().decision.seat, dive.pass().decision.seat);
  expect([seats, dive.world.round]).toEqual([[1, 2, 0, 2, 1], 2]);
});

test('crew draw up to a hand that is one smaller for every 3 wounds', () => {
  const dive = scene({ crew: [2, 3, 6].map((wounds) => ({ wounds, hand: [] })) }).tide();
  expect(dive.world.crew.map(({ hand }) => hand.length)).toEqual([5, 4, 3]);
});

test('any card but contamination pays, one at a time, and the least useful is suggested', () => {
  const dive = scene({ crew: [{ hand: ['repair', 'contamination', 'rest', 'sledge'] }] });
  expect(dive.preview({ type: 'move-carefully' })).toMatchObject({ cost: 2, suggested: ['rest', 'repair'] });
  dive.choose({ type: 'move-carefully' });
  expect(dive.can({ card: 'contamination' })).toBe(false);
  expect(dive.choose({ type: 'pay', card: 'sledge' }).choose({ type: 'pay', card: 'rest' }).me.hand).toEqual([
    'repair',
    'contamination',
  ]);
});

test('one who holds only contamination is still asked, and is told why they cannot act', () => {
  const dive = scene({ crew: [{ hand: ['contamination'], items: [] }] }).order(0, turnQuestion, 'pass');
  expect([dive.choices(), dive.whyNot('move')]).toEqual([[{ type: 'pass' }], 'You have too few cards to pay for it.']);
  expect(dive.choose({ type: 'pass' }).choose({ type: 'discard' }).me.deck.discards).toEqual(['contamination']);
});

test('by their standing order, one with an empty hand passes unasked', () => {
  expect(
    scene({ crew: [{ hand: ['rest'] }] })
      .order(0, turnQuestion, 'pass')
      .act('bang').world.round,
  ).toBe(2);
});

test('in combat one may only fight, use an item, play a combat card, move or pass', () => {
  const dive = scene({
    here: { intruders: ['adult'], searches: 1, malfunction: true },
    crew: [{ hand: ['rest', 'repair', 'sledge'], items: ['rivet-gun', 'flare'] }, {}],
  });
  expect(types(dive)).toEqual(new Set(['pass', 'move', 'move-carefully', 'shoot', 'melee', 'play-card', 'use-item']));
  expect([dive.can({ card: 'repair' }), dive.whyNot('search')]).toEqual([false, expect.stringMatching(/intruder/)]);
});

test('a room action costs 2, or 3 under water but for the diver, and a malfunction stops it', () => {
  const cost = (spec: SceneSpec) =>
    scene({ here: { kind: 'radio-room' }, ...spec }).preview({ type: 'room-action' }).cost;
  expect([cost({}), cost({ world: { floods: 3 } }), cost({ world: { floods: 3 }, crew: [{ role: 'diver' }] })]).toEqual(
    [2, 3, 2],
  );
  expect(scene({ here: { kind: 'radio-room', malfunction: true } }).whyNot('room-action')).toMatch(/malfunction/);
});

test('dropping is free: a weapon stays without its ammo, and a light item is discarded', () => {
  const dive = scene({ crew: [{ items: ['rivet-gun', 'ammo'] }] })
    .act('drop')
    .act('drop');
  expect([dive.room('here').floor[0]!.item.ammo, dive.floor(), dive.me.hand.length, dive.world.turn]).toEqual([
    0,
    ['rivet-gun'],
    5,
    1,
  ]);
});

test('a third heavy item makes its taker drop one', () => {
  const dive = scene({ here: { floor: ['specimen'] }, crew: [{ items: ['rivet-gun', 'speargun'] }] }).act('pick-up');
  expect(dive.choose({ type: 'drop', item: 'speargun' }).items()).toEqual(['rivet-gun', 'specimen']);
});

test('a trade needs the consent of both, and only they learn what was offered', () => {
  const offered = () =>
    scene({ crew: [{ items: ['ammo', 'flare'] }, { items: ['bandage'] }, {}] })
      .act('trade', { seat: 1 })
      .choose({ type: 'offer', item: 'flare' })
      .choose({ type: 'agree' });
  expect(offered().view(1).decisions[0]!.prompt).toMatch(/Ada offers you the flare/);
  expect(offered().choose({ type: 'refuse' }).items()).toEqual(['ammo', 'flare']);
  const dive = offered().choose({ type: 'offer' }).choose({ type: 'agree' }).choose({ type: 'agree' }, 0);
  expect([dive.items(0), dive.items(1)]).toEqual([['ammo', 'bandage'], ['flare']]);
  expect(JSON.stringify([dive.log(2), dive.view(2).world.crew])).not.toMatch(/flare|bandage/i);
});

test('an offer is shown only once it is made, so one that is thought better of gives nothing away', () => {
  const dive = scene({ crew: [{ items: ['flare'] }, { items: ['bandage'] }] }).act('trade', { seat: 1 });
  const seen = (viewer: number) => dive.view(viewer).world.crew[1 - viewer]!.items[0]!.id;
  dive.choose({ type: 'offer' });
  expect(seen(1)).toBeUndefined();
  dive.choose({ type: 'agree' }).choose({ type: 'offer' }).choose({ type: 'refuse' });
  expect([seen(1), seen(0)]).toEqual(['flare', undefined]);
});
