import { english } from '../../../kernel/index.ts';
import { TEAM_COLOURS, type Team } from '../arena/index.ts';
import { gearText, weaponText } from './card-text.ts';
import { BLOOD, SIDEARM, SPAWN_PLATE, type Card, type Gear, type Weapon } from './content.ts';

type Figures = Omit<Weapon, 'name' | 'kind' | 'copies' | 'text'>;

function weapon(name: string, kind: string, figures: Figures): Weapon {
  const card = { name, kind, ...figures, copies: 2 };
  return { ...card, text: english(weaponText(card)) };
}

export const WEAPONS: Readonly<Record<Card, Weapon>> = {
  [SIDEARM]: { ...weapon('rivet gun', 'sidearm', { dice: 2, heat: 1 }), copies: 0 },
  'cutting-torch': weapon('cutting torch', 'melee', { dice: 4, heat: 1, range: 1 }),
  'slag-scatterer': weapon('slag scatterer', 'shotgun', { dice: 5, heat: 2, ammo: 4, range: 4 }),
  'drum-scatterer': weapon('drum scatterer', 'assault-shotgun', {
    dice: 3,
    heat: 1,
    ammo: 8,
    range: 6,
    close: { within: 2, dice: 1 },
  }),
  'arc-repeater': weapon('arc repeater', 'pulse-rifle', { dice: 3, heat: 1, ammo: 6, extraAccuracy: 1 }),
  'survey-rail': weapon('survey rail', 'rail', { dice: 4, heat: 2, ammo: 3, alwaysHits: true }),
  'rebar-launcher': weapon('rebar launcher', 'missile-launcher', { dice: 5, heat: 2, ammo: 3, blast: 1 }),
  'forge-cannon': weapon('forge cannon', 'assault-cannon', {
    dice: 4,
    heat: 2,
    ammo: 4,
    bonus: 1,
    takesHotRounds: true,
  }),
  'siege-cannon': weapon('siege cannon', 'heavy-assault-cannon', {
    dice: 6,
    heat: 2,
    ammo: 2,
    bonus: 1,
    takesHotRounds: true,
  }),
  'crucible-bomb': weapon('crucible bomb', 'portable-nuke', { dice: 10, heat: 2, ammo: 1, blast: 3, bonus: 2 }),
  'seeker-crucible': weapon('seeker crucible', 'guided-nuke', {
    dice: 8,
    heat: 2,
    ammo: 1,
    blast: 2,
    bonus: 2,
    aim: 'path',
  }),
  'mine-layer': weapon('mine layer', 'mine-dropper', { dice: 5, heat: 1, ammo: 3, aim: 'mine' }),
  'last-shift-vest': weapon('last-shift vest', 'suicide-bomb', { dice: 8, heat: 2, ammo: 1, blast: 2, aim: 'self' }),
  'dart-gun': weapon('dart gun', 'tranquilizer', { dice: 3, heat: 1, ammo: 3, slows: true }),
};

function gear(name: string, effect: Gear['effect'], amount: number, team?: Team): Gear {
  return { name, effect, amount, copies: 3, text: english(gearText({ effect, amount, team })) };
}

const plate = gear('plate', 'armour', 2);

/** All the gear but key cards, which depend on the map. */
export const GEAR: Readonly<Record<Card, Gear>> = {
  plate,
  medkit: gear('medkit', 'medkit', 2),
  'ammo-box': gear('ammo box', 'ammo', 1),
  'hot-rounds': gear('hot rounds', 'hot-rounds', 2),
  'bore-round': gear('bore round', 'bore-round', 1),
  'ghost-step': gear('ghost step', 'ghost-step', 1),
  blink: gear('blink', 'blink', 8),
  stim: gear('stim', 'stim', 2),
  [SPAWN_PLATE]: { ...plate, copies: 0 },
  [BLOOD]: { ...gear('blood counter', 'blood', 1), copies: 0 },
};

/** The key cards for these door colours: `red-key` and so on. */
export function keyCards(teams: readonly Team[]): Record<Card, Gear> {
  return Object.fromEntries(
    teams.map((team) => {
      const colour = TEAM_COLOURS[team];
      return [`${colour}-key`, { ...gear(`${colour} key card`, 'key', 1, team), team }];
    }),
  );
}
