import { passagesWhere } from '../../../games/brinelock/base/layout.ts';
import { STANDARD } from '../../../games/brinelock/content/tunings.ts';
import { scene } from '../../../games/brinelock/scene.ts';
import type { Brinelock, Dive } from '../../../games/brinelock/types.ts';
import { msg, must } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import type { Lesson } from '../script.ts';

const [MOON_POOL, BUNKROOM, RADIO_ROOM, WINCH_HOUSE, LAIR] = [0, 4, 5, 9, 15];
/** The neighbours that have no passage between them. */
const WALLS = ['0 1', '4 8', '5 6', '2 6', '7 11', '9 13'];

const { lunges, water } = STANDARD.numbers(1);

function arrange({ world, content }: Dive): void {
  const { rooms } = world;
  world.passages = passagesWhere((a, b) => !WALLS.includes(`${a} ${b}`));
  const [winch, wanted] = [must(rooms.find(({ kind }) => kind === 'winch-house')), must(rooms[WINCH_HOUSE])];
  [winch.kind, wanted.kind] = [wanted.kind, winch.kind];

  const harmless = content.tokens.findIndex(({ searches, symbol }) => searches === 2 && symbol === 'none');
  rooms.forEach((room, id) => {
    if (id !== MOON_POOL && id !== BUNKROOM)
      room.token = [RADIO_ROOM, WINCH_HOUSE].includes(id) ? harmless : id % content.tokens.length;
  });
  must(world.intruders[0]).room = LAIR;
  must(world.crew[0]).deck.draw.push('soft-fins');
}

export const lesson: Lesson<Brinelock> = {
  stage: () =>
    scene({
      crew: [{ name: t('Rookie'), role: 'diver', hand: ['rest', 'repair', 'salvage', 'slip-past', 'dive-knife'] }],
      next: { kind: 'radio-room' },
      far: { intruders: ['adult'] },
      decks: { yellow: ['flare', 'tool-kit'] },
      world: { round: 3, gauge: 1, objectives: ['mayday'] },
      numbers: { lunges, water: { ...water, gauge: 4, drives: 1 } },
      arrange,
    }),
  followUps: ['pay', 'keep', 'discard'],
  steps: [
    {
      title: msg('Wake up'),
      text: msg(
        'The station is flooding from below. Send a distress call, free the winch, and leave by the bell on the roof. You are the diver in the Bunkroom.',
      ),
    },
    {
      title: msg('Move'),
      text: msg(
        'Every action costs cards. Tap the lit room to see its odds and the card that pays, then tap it again to go.',
      ),
      rolls: [1, 'miss'],
      choose: { type: 'move', room: RADIO_ROOM },
    },
    {
      title: msg('Fight'),
      text: msg(
        'Each move risks a noise roll, and this one drew an intruder. It attacked at once, and missed. Choose Shoot, and confirm.',
      ),
      rolls: ['double'],
      choose: { type: 'shoot' },
    },
    {
      title: msg('Search'),
      text: msg(
        'A Double killed it. The number by the room’s name is how often it can be searched. Search, and keep an item.',
      ),
      choose: { type: 'search' },
    },
    {
      title: msg('Use the room'),
      text: msg('Most rooms have an action, for 2 cards. Send the distress call, which is your objective.'),
      choose: { type: 'room-action' },
    },
    {
      title: msg('Pass'),
      text: msg('Your hand is spent. Pass, and the tide comes: intruders hunt, and the water rises.'),
      rolls: ['hit'],
      choose: { type: 'pass' },
    },
    {
      title: msg('Play a card'),
      text: msg(
        'A card can be played for its effect instead of paying. Tap Soft fins, then the lit room below you, and confirm.',
      ),
      choose: { type: 'play-card', card: 'soft-fins', room: WINCH_HOUSE },
    },
    {
      title: msg('Free the winch'),
      text: msg('The Winch house is always on level 3. The bell is stuck until you use it.'),
      choose: { type: 'room-action' },
    },
    {
      title: msg('Mind the tide'),
      text: msg(
        'The pink arrows show where the intruder will hunt, and the gauge at the top gives the chance of a flood. Pass for a fresh hand.',
      ),
      rolls: ['graze'],
      choose: { type: 'pass' },
    },
  ],
  alone: msg(
    'Level 4 has flooded, and each flood drives the brood into the loudest room. Climb to the Moon pool and board the bell. A careful move costs 2 cards, and rolls no die.',
  ),
};
