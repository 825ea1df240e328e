import { createRequire } from 'node:module';
import type { Game, State } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';
import type { Rng } from '../../src/kernel/index.ts';
import {
  ATTACK_DICE,
  deal,
  FIGHTERS,
  isOver,
  legalMoves,
  play,
  seatOf,
  visible,
  type Move,
  type World,
} from './rules.ts';

// Its entry points are folders, which only require() resolves.
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal;

export const peerGame: Game<World> = {
  name: 'neutral',
  disableUndo: true,
  setup: ({ random }) => deal((items) => random.Shuffle(items)),
  moves: {
    play({ G, random, events, ctx }, move: Move) {
      play(G, move, move.type === 'attack' ? random.D6(ATTACK_DICE).reduce((a, b) => a + b) : 0);
      if (seatOf(G) !== ctx.playOrderPos) events.endTurn();
    },
  },
  endIf: ({ G }) => isOver(G),
  playerView: ({ G, playerID }) => visible(G, (seat) => String(seat) === playerID),
};

const game = ProcessGameConfig(peerGame);
const reducer = CreateGameReducer({ game });

/** One random game on boardgame.io at its fastest: the bare reducer, with no client, store or undo. */
export function playPeer(rng: Rng): number {
  let state = InitializeGame({ game, numPlayers: FIGHTERS }) as State<World>;
  let moves = 0;
  for (; !state.ctx.gameover; moves++) {
    const payload = {
      type: 'play',
      args: [rng.pick(legalMoves(state.G))],
      playerID: state.ctx.currentPlayer,
      credentials: '',
    };
    state = reducer(state, { type: 'MAKE_MOVE', payload }) as State<World>;
  }
  return moves;
}
