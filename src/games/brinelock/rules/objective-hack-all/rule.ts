import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import {
  brinelock,
  objectiveSwap,
  SHARED_MODES,
  type Brinelock,
  type Dive,
  type Hint,
  type Objective,
  type Progress,
} from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { deepHack } from '../deep-hack/rule.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

const OBJECTIVE = 'hack-all';

function progress(game: Dive): Progress {
  const need = Object.values(game.content.rooms).filter(({ terminal }) => terminal).length;
  return { have: game.rule(deepHack).state.won.length, need };
}

const CARD: Objective = {
  title: msg('Deep-hack all terminals'),
  text: msg('Hack every terminal in the station.'),
  progress,
  leads: (game) => [{ rooms: game.rule(deepHack).state.open }],
};

export const objectiveHackAll: Rule<Brinelock> = defineRule(brinelock, {
  id: 'objective-hack-all',
  title: 'Objective: Deep-hack all terminals',
  text: msg('One starting objective may be swapped for "Deep-hack all terminals".'),
  credit: CREDIT,
  sourceHeading: 'Objective: Deep-hack all terminals',
  rulings: [msg('It is met when every terminal in the station, found or not, has been hacked by anyone.')],
  needs: ['deep-hack'],
  modes: SHARED_MODES,
  modify: { objectives: (objectives) => ({ ...objectives, [OBJECTIVE]: CARD }) },
  on: { gameBegan: (_args, { game }) => game.push(objectiveSwap({ objective: OBJECTIVE })) },
  hints({ game }) {
    if (!game.world.objectives.includes(OBJECTIVE)) return [];
    const { open } = game.rule(deepHack).state;
    const { have, need } = progress(game);
    const hints = open.map((room): Hint => ({ type: 'goal', choice: 'hack', room, worth: 100, vital: true }));
    return have + open.length < need ? [...hints, { type: 'explore' }] : hints;
  },
  scene,
  remix,
  print: {
    cards: [{ title: 'Deep-hack all terminals', tag: 'Objective', colour: 'amber', icon: 'laptop', rulings: true }],
  },
  table: {
    page: 'hacking',
    rulings: ['It is met when every terminal on the ship, found or not, has been hacked by anyone.'],
  },
});
