import { drawArena, squareNamed } from '../../../games/slagpit/arena/index.ts';
import { slagpitGame, type Slagpit } from '../../../games/slagpit/index.ts';
import { stageScene } from '../../../games/slagpit/scene.ts';
import { Stage } from '../../../kernel/testing/stage.ts';
import { t } from '../../app/language.ts';
import type { Lesson } from '../script.ts';

const TARGET = 3;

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
      title: 'Clock in',
      text: `It is you against Dross, and the first to ${TARGET} frags wins. Tap the lit spawn at the top left, then tap it again to enter.`,
      rolls: [3, 2],
      choose: { type: 'spawn', at: at('A1') },
    },
    {
      title: 'Move',
      text: 'Your speed dice rolled 5, and you always add 3. That is 8 movement points, and a step costs 1. Tap the crate to see the way, and again to go.',
      choose: { type: 'move', to: at('C2') },
    },
    {
      title: 'Raid the crate',
      text: 'A rivet gun will not get you far. Open the crate.',
      choose: { type: 'open-crate' },
    },
    {
      title: 'Keep a card',
      text: 'A crate offers two cards, and you keep one. Today it is picked for you: the slag scatterer, with 5 dice of damage for 2 heat.',
      choose: { type: 'keep', card: 'slag-scatterer' },
    },
    {
      title: 'End your turn',
      text: 'There is nobody to shoot at yet. Press End turn, and watch Dross.',
      choose: { type: 'end-turn' },
    },
    {
      title: 'Under fire',
      text: 'A shot hits if the accuracy dice add up to the distance. Then damage dice meet your health dice: 1 to 3 over is a wound, 4 to 6 is two.',
      replies: [
        { type: 'spawn', at: at('I2') },
        { type: 'move', to: at('G2') },
        { type: 'fire', target: at('C2') },
        { type: 'end-turn' },
      ],
      rolls: [2, 2, 1, 4, 3, 5, 4, 3, 3, 4, 2],
    },
    {
      title: 'Fire back',
      text: 'Tap Dross to see your exact chances with the scatterer, and again to fire. You have 2 heat to spend each turn.',
      rolls: [3, 4, 3, 3, 2, 3, 2, 4, 3],
      choose: { type: 'fire', slot: 1, target: at('G2') },
    },
    {
      title: 'Overheat',
      text: 'Dross is hurt, and standing beside a barrel. You are out of heat, but once a turn you may risk a wound for 1 more. Press Overheat, then Do it.',
      rolls: [5],
      choose: { type: 'overheat' },
    },
    {
      title: 'Shoot the barrel',
      text: 'Its blast hurts everyone next to it. Tap the barrel twice.',
      rolls: [4, 4, 6, 6, 5, 1, 2],
      choose: { type: 'fire', target: at('G3') },
    },
    {
      title: 'Your first frag',
      text: 'The fragged drop their weapons and a blood counter. You can move before and after you fire, so walk over to it.',
      choose: { type: 'move', to: at('G2') },
    },
    {
      title: 'Loot',
      text: 'Taking things is free. Take the blood counter: it is gear, to play whenever you want 1 health back.',
      choose: { type: 'take' },
    },
    {
      title: 'They always come back',
      text: 'A fragged fighter enters again on their next turn, healed. End your turn.',
      choose: { type: 'end-turn' },
    },
    {
      title: 'Use the foundry',
      text: 'Dross is careless of the lava. Get to the square just above them.',
      replies: [
        { type: 'spawn', at: at('I2') },
        { type: 'move', to: at('H3') },
        { type: 'fire', target: at('G2') },
        { type: 'end-turn' },
      ],
      rolls: [1, 2, 1, 3, 3, 2, 1, 4, 4, 2, 3],
      choose: { type: 'move', to: at('H2') },
    },
    {
      title: 'Shove',
      text: 'A shove costs 1 heat and needs no roll. Tap Dross twice, and let the lava do the rest.',
      rolls: [5, 5, 6, 4, 2, 3],
      choose: { type: 'shove' },
    },
  ],
  alone: `Play on to ${TARGET} frags. Tap a card to use it, or any square to read about it. And mind the channel: a round after it glows, it is lava.`,
};
