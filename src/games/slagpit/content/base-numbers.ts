import { msg, numberAt, term, type BaseNumber, type BaseNumbers, type Text } from '../../../kernel/index.ts';
import { reworded } from './card-text.ts';
import { BLOOD, SIDEARM, SPAWN_PLATE, type Content, type Effect, type Numbers } from './content.ts';
import { STANDARD } from './tunings.ts';

/** The part of the content that holds the base numbers. */
export type Tweakable = Pick<Content, 'numbers' | 'frames' | 'perks' | 'weapons' | 'gear'>;

type Terms = readonly [title: Text, min: number, max: number];
type Entry = readonly [name: string, BaseNumber<Tweakable>];

function entry(name: string, path: readonly string[], group: Text, [title, min, max]: Terms): Entry {
  return [name, { title, group, min, max, ...numberAt<Tweakable>(path, reworded) }];
}

function general(group: Text, numbers: Partial<Record<keyof Numbers, Terms>>): Entry[] {
  return Object.entries(numbers).map(([name, terms]) => entry(name, ['numbers', name], group, terms));
}

const GENERAL = [
  ...general(msg('Winning'), {
    target: [msg('Score that wins'), 1, 64],
    rounds: [msg('Last round'), 1, 64],
    flagRounds: [msg('Rounds until a dropped flag goes home'), 1, 10],
    equalTurns: [msg('Win only as a round ends (1), or after any turn (0)'), 0, 1],
    scoreOnTurn: [msg('Control points score as their holder’s turn begins (1), or as a round ends (0)'), 0, 1],
    truceRounds: [msg('Rounds of truce at the start'), 0, 3],
  }),
  ...general(msg('A turn'), {
    stride: [msg('Movement points besides the dice'), 0, 12],
    heat: [msg('Heat in each turn'), 1, 8],
    overheatWoundsOn: [msg('Highest roll on which overheating wounds'), 0, 6],
    shoveHeat: [msg('Heat to shove'), 1, 6],
    longestVault: [msg('Squares that a vault can clear'), 1, 8],
    vaultPerSquare: [msg('Roll needed for each square of a vault'), 1, 12],
  }),
  ...general(msg('Harm'), {
    healthDice: [msg('Health dice'), 0, 8],
    damagePerWound: [msg('Damage for each wound'), 1, 12],
    blastFalloff: [msg('Dice that a blast loses with each square'), 0, 6],
  }),
  ...general(msg('The arena'), {
    acidDice: [msg('Damage dice of acid'), 1, 12],
    lavaDice: [msg('Damage dice of lava'), 1, 12],
    barrelDice: [msg('Damage dice of a barrel'), 1, 12],
    barrelBlast: [msg('Blast radius of a barrel'), 1, 5],
    pourEvery: [msg('Rounds from one pour to the next'), 2, 20],
    leverHeat: [msg('Heat to pull a lever'), 1, 6],
  }),
  ...general(msg('Cards'), {
    crateCards: [msg('Cards seen in a crate'), 1, 5],
    crateRounds: [msg('Rounds that a crate stays empty (0: until the round ends)'), 0, 5],
    weaponLimit: [msg('Weapons carried besides the rivet gun'), 1, 6],
    gearLimit: [msg('Pieces of gear carried'), 1, 8],
  }),
];

const FRAMES = Object.entries(STANDARD.frames).flatMap(([id, frame]) => {
  const name = term(frame.name);
  const figures: Record<string, Terms> = {
    health: [msg('Health of the {name}', { name }), 1, 12],
    speed: [msg('Speed dice of the {name}', { name }), 0, 6],
    accuracy: [msg('Accuracy dice of the {name}', { name }), 1, 6],
  };
  const perk = frame.perk;
  const strength: Terms = [msg('Strength of the {name}’s perk', { name }), 1, 4];
  return [
    ...Object.entries(figures).map(([key, terms]) => entry(`${id}.${key}`, ['frames', id, key], msg('Frames'), terms)),
    ...(perk === 'sure-footed' ? [] : [entry(`${id}.perk`, ['perks', perk, 'amount'], msg('Frames'), strength)]),
  ];
});

const copiesOf = (name: Text): Terms => [msg('Copies of the {name} in the deck', { name }), 0, 12];

const WEAPONS = Object.entries(STANDARD.weapons).flatMap(([id, weapon]) => {
  const name = term(weapon.name);
  const figures: Record<string, Terms> = {
    dice: [msg('Damage dice of the {name}', { name }), 1, 16],
    heat: [msg('Heat to fire the {name}', { name }), 1, 6],
    ammo: [msg('Ammo of the {name}', { name }), 1, 16],
    range: [msg('Range of the {name}', { name }), 1, 20],
    extraAccuracy: [msg('Extra accuracy dice of the {name}', { name }), 0, 4],
    blast: [msg('Blast radius of the {name}', { name }), 1, 5],
    bonus: [msg('Bonus wounds of the {name}', { name }), 0, 6],
    ...(id !== SIDEARM && { copies: copiesOf(name) }),
  };
  return Object.entries(figures)
    .filter(([key]) => key in weapon)
    .map(([key, terms]) => entry(`${id}.${key}`, ['weapons', id, key], msg('Weapons'), terms));
});

const GEAR = Object.entries(STANDARD.gear).flatMap(([id, gear]) => {
  const name = id === SPAWN_PLATE ? msg('plate that a fighter enters with') : term(gear.name);
  const amounts: Partial<Record<Effect, Terms>> = {
    armour: [msg('Wounds cancelled by the {name}', { name }), 1, 6],
    medkit: [msg('Healing of the {name}', { name }), 1, 6],
    blood: [msg('Healing of the {name}', { name }), 1, 6],
    'hot-rounds': [msg('Damage dice of the {name}', { name }), 1, 6],
    blink: [msg('Range of the {name}', { name }), 1, 20],
    stim: [msg('Movement dice of the {name}', { name }), 1, 6],
  };
  const figures = {
    amount: amounts[gear.effect],
    copies: id === SPAWN_PLATE || id === BLOOD ? undefined : copiesOf(name),
  };
  return Object.entries(figures).flatMap(([key, terms]) =>
    terms ? [entry(`${id}.${key}`, ['gear', id, key], msg('Gear'), terms)] : [],
  );
});

export const BASE_NUMBERS: BaseNumbers<Tweakable> = Object.fromEntries([...GENERAL, ...FRAMES, ...WEAPONS, ...GEAR]);
