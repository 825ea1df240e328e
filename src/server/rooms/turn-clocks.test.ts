import { expect, test } from 'vitest';
import { letPass, serve } from '../../../test/online/harness.ts';
import { games } from '../../catalog/index.ts';
import { deadlineOf } from '../../kernel/index.ts';

/** Slagpit with a minute a turn and five in reserve. Ann is to choose where to spawn. */
async function bout() {
  letPass(0);
  const server = await serve({ registry: games });
  const proposal = { seats: ['human', 'human'], rules: 'none' };
  const [ann, bo] = await server.play({
    game: 'slagpit',
    proposal,
    pace: { turnSeconds: 60, reserveSeconds: 300, botPauseMs: 0 },
  });
  /** Ann's seconds to her deadline, and how many of those are her reserve. */
  function clock() {
    const { deadlines, view, reserves } = ann.state;
    return [
      deadlineOf(
        deadlines,
        view.waiting.find(({ seat }) => seat === 0),
      ) - Date.now(),
      reserves[0],
    ].map((ms) => ms / 1000);
  }
  async function endTurn(device) {
    do await device.choose();
    while (device.state.view.decisions.length > 0);
  }
  return { server, ann, bo, clock, endTurn };
}

test('one clock runs through a turn’s decisions, and what is over comes from the reserve for good', async () => {
  const { server, ann, bo, clock, endTurn } = await bout();
  expect(clock()).toEqual([360, 300]);
  letPass(40);
  await ann.choose();
  expect(clock()).toEqual([320, 300]);
  letPass(50);
  await endTurn(ann);
  await server.restart();
  letPass(20);
  await endTurn(bo);
  await ann.decision();
  expect(clock()).toEqual([330, 270]);
});

test('an undo gives no time back, and nobody else’s clock runs while it is asked for', async () => {
  const { ann, bo, clock, endTurn } = await bout();
  letPass(45);
  await endTurn(ann);
  await bo.choose();
  await ann.must({ type: 'undo' });
  letPass(50);
  await bo.must({ type: 'consent', request: ann.state.room.undo.id, agreed: true });
  await ann.decision();
  expect(clock()).toEqual([315, 300]);
  await endTurn(ann);
  expect(deadlineOf(ann.state.deadlines, ann.state.view.waiting[0]) - Date.now()).toBe(360_000);
});

test('when both have run out the turn is finished, and the next has its minute', async () => {
  const { ann, bo, clock, endTurn } = await bout();
  letPass(360);
  await endTurn(bo);
  await ann.decision();
  expect(JSON.stringify(ann.state.log)).toContain('P0 runs out of time.');
  expect(clock()).toEqual([60, 0]);
});
