import { must, patched, type View } from '../../src/kernel/index.ts';
import { PROTOCOL, ROUTES, type Proposal, type Ticket, type Update } from '../../src/protocol/index.ts';
import { freePort } from '../../test/free-port.ts';
import { answerTo, gather } from '../../test/online/devices.ts';
import { builtServer } from '../../test/online/process.ts';
import { Player, type Contestant, type Table } from './load.ts';
import { benchFlags, scratchFolder } from './setting.ts';

/** The built server as it ships: on SQLite, with every move synced to disk before anyone is told. */
export async function ours(game: string, mode?: string): Promise<Contestant> {
  const port = await freePort();
  const base = `http://127.0.0.1:${port}/`;
  const proposal: Proposal = { mode, seats: ['human', 'human', 'human', 'human'] };
  return {
    server: builtServer(port, ['--data', scratchFolder(), '--log-level', 'warn', ...(await benchFlags())]),
    async open() {
      const devices = await gather([base], { game, proposal });
      await devices[0].must({ type: 'start' });
      for (const device of devices) device.close();
      return tableOf(await Promise.all(devices.map(({ ticket }) => seat(base, ticket))));
    },
  };
}

async function seat(base: string, { code, token }: Ticket): Promise<Player> {
  const player = await Player.connect(base + ROUTES.socket(code), (message) => message.includes('"play":{'));
  player.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, token, deltas: true }));
  await player.nextPosition();
  return player;
}

/** What a mover needs of a view. The rest is dropped, since all that this process keeps adds to its pauses. */
type Turn = Pick<View, 'decisions' | 'outcome'>;
const OF_TURN = /^\/(decisions|outcome)\b/;
const MENTIONS_TURN = /"\/?(decisions|outcome)\b/;

function turnAfter(turn: Turn, message: string): Turn {
  if (!MENTIONS_TURN.test(message)) return turn;
  const { view, patch = [] } = must((JSON.parse(message) as Update).play);
  if (view) return { decisions: view.decisions, outcome: view.outcome };
  return patched(
    turn,
    patch.filter(({ path }) => OF_TURN.test(path)),
  );
}

function tableOf(players: readonly Player[]): Table {
  const turns = players.map((): Turn => ({ decisions: [], outcome: null }));
  let sent = 0;
  return {
    players,
    plan(rng) {
      players.forEach(({ unread }, seat) => (turns[seat] = unread.splice(0).reduce(turnAfter, must(turns[seat]))));
      if (must(turns[0]).outcome) return undefined;
      const decision = must(turns.find(({ decisions }) => decisions.length > 0)?.decisions[0]);
      const command = answerTo(decision, decision.offers.length > 0 ? rng.pick(decision.offers).choice : undefined);
      return { seat: decision.seat, message: JSON.stringify({ type: 'command', id: `move-${sent++}`, command }) };
    },
  };
}
