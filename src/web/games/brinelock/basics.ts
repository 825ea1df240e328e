import { BASE_NUMBERS } from '../../../games/brinelock/content/base-numbers.ts';
import { FIGURES } from '../../../games/brinelock/content/tunings.ts';
import type { DiveEvents } from '../../../games/brinelock/types.ts';
import { withNumbers, type View } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import type { Topic } from '../screen.ts';

const onlyIf = (holds: boolean, text: string): string[] => (holds ? [text] : []);

/** The base game in brief. Its figures are those of the dive in view, or else of a solo dive. */
export function basicsOf(view?: View): Topic[] {
  const crew = view?.seats.length ?? 1;
  const figures = FIGURES[view?.tuning ?? 'standard'];
  const usual = { ...figures, numbers: figures.numbers(crew), intruders: figures.intruders(crew) };
  const { numbers, intruders } = withNumbers(BASE_NUMBERS, usual, view?.numbers ?? {});
  const { hand, woundsPerCard, fatalWound, heavyItems, roomAction, noise, crewLoudness, larvaTides } = numbers;
  const { water, lastRound, bell, lunges } = numbers;
  const { larva, adult, breeder, queen } = intruders;
  const ifSolo = onlyIf(!view, t('These figures are for a solo dive. They change with the size of the crew.'));
  return [
    {
      id: 'dive',
      title: t('The dive'),
      text: [
        t(
          'The station is flooding from below, and something lives in it. Go down for your objectives, free the winch on level 3, and climb back to the bell before the water has the last level.',
        ),
        t(
          'Alone or in co-op, everyone wins if all objectives are met and somebody survives. In semi co-op you win by meeting your own secret objective and surviving.',
        ),
        t(
          'Tap a lit room to see what going there costs and risks, and tap it again to go. Tap any room, card, item or crew member to read about it. With a keyboard, the arrow keys move among the rooms, Enter taps and Escape goes back.',
        ),
      ],
    },
    {
      id: 'round',
      title: t('Rounds and cards'),
      text: [
        t(
          'A round begins with everyone drawing up to {hand} cards. Turns of one action each then go round until all have passed. On passing you may discard what you like. Then comes the tide: intruders attack, turrets and fires act, intruders hunt, and the water rises.',
          { hand },
        ),
        t(
          "Cards are what actions cost. Most cost 1, a careful move 2, and a room's own action {roomAction}. Any card but contamination can pay. Instead of paying with a card, you can play it for its effect.",
          { roomAction },
        ),
        t(
          'While an intruder is in your room you are in combat. You can then only fight, use an item, play a card that says so, run or pass.',
        ),
      ],
    },
    {
      id: 'noise',
      title: t('Moving and noise'),
      text: [
        t('Doors and ladders join the rooms. Entering an unexplored room turns it up, with whatever waits there.'),
        t(
          "Walking into an empty room means a noise roll on a six-sided die. A roll of at most {noise}, plus the room's noise tokens, plus 1 if you are slimed, draws an intruder and clears the tokens. Any other roll adds a token. A careful move adds the token without a roll.",
          { noise },
        ),
      ],
    },
    {
      id: 'intruders',
      title: t('Intruders'),
      text: [
        t(
          'At the tide, an intruder attacks whoever in its room holds the fewest cards. It also attacks anyone who leaves. With nobody to attack it hunts: it moves one room towards the loudest, where a crew member counts as {crewLoudness} noise tokens. Pink arrows show where each would go now. Banging the pipes can lead them off.',
          { crewLoudness },
        ),
        t(
          'The damage that kills each: larva {larva}, adult {adult}, breeder {breeder}, queen {queen}. Floods bring breeders, and then the queen.',
          { larva: larva.toKill, adult: adult.toKill, breeder: breeder.toKill, queen: queen.toKill },
        ),
        ...onlyIf(
          lunges > 0,
          t(
            'An intruder that is drawn into a room attacks {lunges, plural, one {at once} other {# times at once}}, unless a turret or a trap kills it first.',
            { lunges },
          ),
        ),
        ...ifSolo,
      ],
    },
    {
      id: 'fighting',
      title: t('Fighting and wounds'),
      text: [
        t(
          'The attack die has one Miss, three Grazes, one Hit and one Double. A Hit deals 1 damage and a Double 2. A Graze deals 1 if you discard another card. A shot spends ammo. A melee that deals nothing costs you a wound and a contamination card.',
        ),
        t('Every {woundsPerCard} wounds shrink your hand by a card, and {fatalWound} kill you.', {
          woundsPerCard,
          fatalWound,
        }),
      ],
    },
    {
      id: 'larvae',
      title: t('Larvae and contamination'),
      text: [
        t(
          'A larva that burrows into you kills you {larvaTides} tides later, and you do not survive the dive while you carry one. The Surgery removes it.',
          { larvaTides },
        ),
        t(
          'Contamination cards clog your deck. A shower or a rest clears those in your hand, but one in four is infected and gives you a larva.',
        ),
      ],
    },
    {
      id: 'water',
      title: t('The water'),
      text: [
        t(
          'From round {fromRound}, each tide rolls the attack die onto the gauge: {graze} for a Graze, {hit} for a Hit, {double} for a Double. At {gauge} the lowest dry level floods and the gauge empties. The Pump room can empty it sooner.',
          {
            fromRound: water.fromRound,
            gauge: water.gauge,
            graze: water.rise.graze ?? 0,
            hit: water.rise.hit ?? 0,
            double: water.rise.double ?? 0,
          },
        ),
        ...onlyIf(
          water.drives > 0,
          t(
            'Each flood drives {drives, plural, one {# intruder} other {# intruders}} out, each into the room that is loudest then, and clears the noise there. Make a louder room than yours, and they go there.',
            { drives: water.drives },
          ),
        ),
        t(
          'A flooded room costs a card more to enter or to use, and wounds you at each tide. The fourth flood, or the end of round {lastRound}, takes the station.',
          { lastRound },
        ),
        ...ifSolo,
      ],
    },
    {
      id: 'hazards',
      title: t('Fire, slime, malfunctions and turrets'),
      text: [
        t(
          'Fire hurts everything in its room at the tide, and may spread. Slime sticks to whoever enters, until they wash. A malfunction stops the room action until it is repaired.',
        ),
        t(
          'A green turret is off, a yellow one shoots intruders, and a red one shoots everyone, as they enter and at the tide. A working terminal on its level can change that.',
        ),
      ],
    },
    {
      id: 'items',
      title: t('Searching and items'),
      text: [
        t(
          'The number by a room’s name is how often it can still be searched. Red rooms hold weapons, yellow ones tools, and green ones medicine. Deeper rooms offer more.',
        ),
        t(
          'You can carry {heavyItems} heavy items, and any number of light ones. The Crafting room turns two items into a better one.',
          { heavyItems },
        ),
      ],
    },
    {
      id: 'bell',
      title: t('The bell'),
      text: [
        t(
          'Once the winch is free, the bell can be boarded in the Moon pool. It holds {seats, plural, =0 {half the crew, rounded up} other {#}}. It rises when it is full or when someone aboard launches it, and is back {away, plural, one {# round} other {# rounds}} later.',
          { seats: view ? bell.seats : 0, away: bell.away },
        ),
        t('The dive ends when nobody living is left in the station, and objectives are judged then.'),
      ],
    },
    {
      id: 'bots',
      title: t('Diving with bots'),
      text: [
        t(
          'Footsteps mark the room that each bot is bound for. Tap a bot at the top to read its plan, or to ask it to take a job, go to a room or bring you an item. Asking is free, at any time.',
        ),
        t(
          'In semi co-op a bot names only its next room. It helps with the winch, and pays for an item with one that is worth less.',
        ),
      ],
    },
  ];
}

const EVENTS_BY_TOPIC: Record<string, (keyof DiveEvents)[]> = {
  dive: ['studied', 'called', 'objective-swapped'],
  round: ['round', 'tide', 'paid', 'played', 'drew', 'passed'],
  noise: ['moved', 'turned-up', 'looked', 'saw', 'noise', 'hushed'],
  intruders: ['intruder-appeared', 'intruder-moved', 'intruder-attacked'],
  fighting: ['attacked', 'missed', 'blast', 'wounded', 'healed', 'died', 'intruder-damaged', 'intruder-killed'],
  larvae: ['contaminated', 'scanned', 'infested', 'cured'],
  water: ['water', 'flood', 'driven-out', 'station-lost'],
  hazards: ['slimed', 'washed', 'fire', 'repaired', 'turret-fired', 'turret-set', 'turret-damaged', 'turret-destroyed'],
  items: ['searched', 'gained', 'dropped', 'used', 'unlocked', 'crafted', 'reloaded', 'traded'],
  bell: ['winch-freed', 'boarded', 'bell-rose'],
};

export const TOPIC_OF: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(EVENTS_BY_TOPIC).flatMap(([topic, types]) => types.map((type) => [type, topic])),
);
