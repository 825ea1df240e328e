import { drawArena, squareNamed } from '../../../games/slagpit/arena/index.ts';
import { slagpitGame, type Slagpit } from '../../../games/slagpit/index.ts';
import { stageScene } from '../../../games/slagpit/scene.ts';
import { msg } from '../../../kernel/index.ts';
import { Stage } from '../../../kernel/testing/stage.ts';
import { t } from '../../app/language.ts';
import type { Lesson } from '../script.ts';

const TARGET = 2;

const map = [
  '+---+---+---+---+---+---+---+---+---+',
  '| S   .   . | .   =   .   .   .   . |',
  '+                                   +',
  '| .   .   C   .   =   .   .   .   S |',
  '+                                   +',
  '| .   .   .   .   =   .   B   .   . |',
  '+---+---+                           +',
  '| .   ~   .   .   =   .   .  ~~~  . |',
  '+                                   +',
  '| S   .   .   L   =   C | .   .   S |',
  '+---+---+---+---+---+---+---+---+---+',
];
const arena = drawArena(map);
const at = (name: string) => squareNamed(arena, name);

function stage(): Stage<Slagpit> {
  const { definition, setup } = stageScene({
    map,
    fighters: [
      { name: t('Rookie'), frame: 'puddler' },
      { name: t('Dross'), frame: 'runner' },
    ],
    deck: ['slag-scatterer', 'medkit'],
    tuning: 'standard',
    round: 0,
  });
  const content = { ...setup.content, numbers: { ...setup.content.numbers, target: TARGET } };
  const seats = setup.seats.map((seat, index) => (index === 0 ? seat : { ...seat, player: 'heuristic' as const }));
  return new Stage({ ...definition, main: () => slagpitGame.main() }, { ...setup, seats, content });
}

export const lesson: Lesson<Slagpit> = {
  stage,
  steps: [
    {
      title: msg('Clock in'),
      text: msg(
        'It is you against Dross, and the first to {target, plural, one {# frag} other {# frags}} wins. Tap the lit spawn at the top left, then tap it again to enter.',
        { target: TARGET },
      ),
      rolls: [3, 2],
      choose: { type: 'spawn', at: at('A1') },
    },
    {
      title: msg('Move'),
      text: msg(
        'Your speed dice rolled 5, and you always add 4. That is 9 movement points, and a step costs 1. Tap the crate to see the way, and again to go.',
      ),
      choose: { type: 'move', to: at('C2') },
    },
    {
      title: msg('Raid the crate'),
      text: msg('A rivet gun will not get you far. Open the crate.'),
      choose: { type: 'open-crate' },
    },
    {
      title: msg('Keep a card'),
      text: msg(
        'A crate offers two cards, and you keep one. Today it is picked for you: the slag scatterer, with 6 dice of damage for 2 heat.',
      ),
      choose: { type: 'keep', card: 'slag-scatterer' },
    },
    {
      title: msg('End your turn'),
      text: msg('Round 1 is a truce, so nobody may fire yet. Press End turn, and watch Dross.'),
      choose: { type: 'end-turn' },
    },
    {
      title: msg('Open fire'),
      text: msg(
        'Tap Dross to see your exact chances with the scatterer, and again to fire. You have 2 heat to spend each turn.',
      ),
      replies: [{ type: 'spawn', at: at('I2') }, { type: 'move', to: at('G2') }, { type: 'end-turn' }],
      rolls: [2, 2, 1, 4, 3, 3, 4, 4, 3, 4, 3, 4, 2, 4, 3],
      choose: { type: 'fire', slot: 1, target: at('G2') },
    },
    {
      title: msg('How a shot works'),
      text: msg(
        'A shot hits if the accuracy dice add up to the distance. Then damage dice meet health dice: 1 to 5 over is a wound, 6 to 10 is two, and so on.',
      ),
    },
    {
      title: msg('Overheat'),
      text: msg(
        'Dross is hurt, and standing beside a barrel. You are out of heat, but once a turn you may risk a wound for 1 more. Press Overheat, then Do it.',
      ),
      rolls: [5],
      choose: { type: 'overheat' },
    },
    {
      title: msg('Shoot the barrel'),
      text: msg('Its blast hurts everyone next to it. Tap the barrel twice.'),
      rolls: [4, 4, 6, 6, 6, 1, 1],
      choose: { type: 'fire', target: at('G3') },
    },
    {
      title: msg('Your first frag'),
      text: msg(
        'The fragged drop their weapons and a blood counter. You can move before and after you fire, so walk over to it.',
      ),
      choose: { type: 'move', to: at('G2') },
    },
    {
      title: msg('Loot'),
      text: msg('Taking things is free. Take the blood counter: it is gear, to play whenever you want 1 health back.'),
      choose: { type: 'take' },
    },
    {
      title: msg('They always come back'),
      text: msg('A fragged fighter enters again on their next turn, healed. End your turn.'),
      choose: { type: 'end-turn' },
    },
    {
      title: msg('Use the foundry'),
      text: msg('Dross is careless of the lava. Get to the square just above them.'),
      replies: [
        { type: 'spawn', at: at('I2') },
        { type: 'move', to: at('H3') },
        { type: 'fire', target: at('G2') },
        { type: 'end-turn' },
      ],
      rolls: [1, 2, 1, 3, 3, 5, 4, 2, 3, 2, 3],
      choose: { type: 'move', to: at('H2') },
    },
    {
      title: msg('Shove'),
      text: msg('A shove costs 1 heat and needs no roll. Tap Dross twice, and let the lava burn them.'),
      rolls: [5, 5, 4, 4, 2, 3],
      choose: { type: 'shove' },
    },
  ],
  alone: msg(
    'Frag Dross once more, and keep your lead until the round ends. Tap a card to use it, or any square to read about it. And mind the channel: a round after it glows, it is lava.',
  ),
};
