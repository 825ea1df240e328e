import { RoomApi } from '../../src/protocol/index.ts';
import { button, liveBoard } from './frame.ts';
import { expect, expectAccessible, PHONE } from './helpers.ts';
import { closeDialogs, openRoomTab, sitAndAgree, startBout, takeTurn, test } from './rooms.ts';

const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };

test('a slow game: unread chat, a recap that waits, a muted spectator, and a host who hands over', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const [bo, di] = [await newDevice(SMALL), await newDevice(SMALL)];
  const link = await startBout(ada, bo, baseURL!, {
    pace: { turnSeconds: 86_400, reserveSeconds: 259_200, botPauseMs: 0 },
  });
  await expect(bo.getByRole('timer')).toHaveText(/^Ada has (1 day|23 hours 59 minutes) left, and 3 days in reserve/);
  await bo.goto(`${baseURL}#/online`);
  const listed = bo.getByRole('list', { name: 'Your online games' }).getByRole('link');
  await expect(listed).toContainText('To play: Ada');
  await ada.getByLabel('Message').fill('Your move.');
  await ada.keyboard.press('Enter');
  await takeTurn(ada);
  await bo.reload();
  await expect(listed).toContainText(/Your turn.*1 unread message/);
  await listed.click();
  await expect(button(bo, 'See what happened')).toBeVisible();
  await bo.reload();
  await expect(button(bo, 'Chat and players: 1 new')).toBeVisible();
  await button(bo, 'See what happened').click();
  await closeDialogs(bo);
  await bo.reload();
  await expect(liveBoard(bo)).toBeVisible();
  await expect(button(bo, 'See what happened')).toBeHidden();

  await di.goto(link);
  await openRoomTab(di, 'Chat');
  await di.getByLabel('Message').fill('Boo.');
  await di.keyboard.press('Enter');
  await openRoomTab(ada, 'Players');
  await button(ada, /^Mute/).click();
  await expect(button(di, 'Send')).toBeDisabled();
  await expectAccessible(ada);

  await ada.goto(`${baseURL}#/online`);
  await button(ada, /^Forget room/).click();
  await button(ada, 'Hand over and forget it').click();
  await expect(ada.getByText('The rooms that you make or join will be listed here.')).toBeVisible();
  await expect(di.getByRole('log', { name: 'Chat' })).toContainText('Bo is now the host.');
});

test('a game that starts after a player has shut the page gives them a recap', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const bo = await newDevice(SMALL);
  const proposal = { seats: ['human', 'human'], rules: 'none', settings: { map: 'tap-hole' } } as const;
  const { code, token } = await new RoomApi(baseURL!).create({ game: 'slagpit', name: 'Ada', proposal });
  const link = `${baseURL}#/room/${code}`;
  await Promise.all([ada.goto(`${link}?token=${token}`), bo.goto(link)]);
  await sitAndAgree(bo, 'Bo');
  await expect(button(ada, 'Start game')).toBeEnabled();
  await bo.goto('about:blank');
  await button(ada, 'Start game').click();
  await expect(liveBoard(ada)).toBeVisible();
  await takeTurn(ada);
  await bo.goto(link);
  await expect(button(bo, 'See what happened')).toBeVisible();
  await expect(button(ada, 'See what happened')).toBeHidden();
});
