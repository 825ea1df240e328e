import { TEAM_COLOURS, type Team } from '../arena/index.ts';
import { BLOOD, SIDEARM, SPAWN_PLATE, type Card, type Gear, type Weapon } from './content.ts';

type Figures = Omit<Weapon, 'name' | 'kind' | 'copies' | 'text'>;

function weapon(name: string, kind: string, figures: Figures, text = ''): Weapon {
  return { name, kind, ...figures, copies: 2, text };
}

export const WEAPONS: Readonly<Record<Card, Weapon>> = {
  [SIDEARM]: { ...weapon('rivet gun', 'sidearm', { dice: 2, heat: 1 }, 'Never dropped.'), copies: 0 },
  'cutting-torch': weapon('cutting torch', 'melee', { dice: 4, heat: 1, range: 1 }, 'Range 1.'),
  'slag-scatterer': weapon('slag scatterer', 'shotgun', { dice: 5, heat: 2, ammo: 4, range: 4 }, 'Range 4.'),
  'drum-scatterer': weapon(
    'drum scatterer',
    'assault-shotgun',
    { dice: 3, heat: 1, ammo: 8, range: 6, close: { within: 2, dice: 1 } },
    'Range 6. One more die within 2.',
  ),
  'arc-repeater': weapon(
    'arc repeater',
    'pulse-rifle',
    { dice: 3, heat: 1, ammo: 6, extraAccuracy: 1 },
    'One more accuracy die.',
  ),
  'survey-rail': weapon(
    'survey rail',
    'rail',
    { dice: 4, heat: 2, ammo: 3, alwaysHits: true },
    'Always hits, at any distance.',
  ),
  'rebar-launcher': weapon('rebar launcher', 'missile-launcher', { dice: 5, heat: 2, ammo: 3, blast: 1 }, 'Blast 1.'),
  'forge-cannon': weapon(
    'forge cannon',
    'assault-cannon',
    { dice: 4, heat: 2, ammo: 4, bonus: 1, takesHotRounds: true },
    '1 bonus wound.',
  ),
  'siege-cannon': weapon(
    'siege cannon',
    'heavy-assault-cannon',
    { dice: 6, heat: 2, ammo: 2, bonus: 1, takesHotRounds: true },
    '1 bonus wound.',
  ),
  'crucible-bomb': weapon(
    'crucible bomb',
    'portable-nuke',
    { dice: 10, heat: 2, ammo: 1, blast: 3, bonus: 2 },
    'Blast 3. 2 bonus wounds.',
  ),
  'seeker-crucible': weapon(
    'seeker crucible',
    'guided-nuke',
    { dice: 8, heat: 2, ammo: 1, blast: 2, bonus: 2, aim: 'path' },
    'Blast 2. 2 bonus wounds. Flies round corners, as far as you could walk.',
  ),
  'mine-layer': weapon(
    'mine layer',
    'mine-dropper',
    { dice: 5, heat: 1, ammo: 3, aim: 'mine' },
    'Lays a mine under you, for whoever enters the square next.',
  ),
  'last-shift-vest': weapon(
    'last-shift vest',
    'suicide-bomb',
    { dice: 8, heat: 2, ammo: 1, blast: 2, aim: 'self' },
    'Blast 2 all round you. You are fragged.',
  ),
  'dart-gun': weapon(
    'dart gun',
    'tranquilizer',
    { dice: 3, heat: 1, ammo: 3, slows: true },
    'Each wound takes 1 speed in place of health. A frag wears it off.',
  ),
};

function gear(name: string, effect: Gear['effect'], amount: number, text: string): Gear {
  return { name, effect, amount, copies: 3, text };
}

const plate = gear('plate', 'armour', 2, 'Cancels 2 wounds.');

/** All the gear but key cards, which depend on the map. */
export const GEAR: Readonly<Record<Card, Gear>> = {
  plate,
  medkit: gear('medkit', 'medkit', 2, 'Heals 2, or cancels 2 wounds.'),
  'ammo-box': gear('ammo box', 'ammo', 1, 'Refills a weapon.'),
  'hot-rounds': gear(
    'hot rounds',
    'hot-rounds',
    2,
    'Adds 2 damage dice when you next fire the forge cannon or the siege cannon.',
  ),
  'bore-round': gear('bore round', 'bore-round', 1, 'Lets you aim one shot through a single wall or door.'),
  'ghost-step': gear('ghost step', 'ghost-step', 1, 'Step through one wall or door.'),
  blink: gear('blink', 'blink', 8, 'Teleport up to 8 squares away.'),
  stim: gear('stim', 'stim', 2, 'Adds 2 dice of movement points.'),
  [SPAWN_PLATE]: { ...plate, copies: 0 },
  [BLOOD]: { ...gear('blood counter', 'blood', 1, 'Heals 1.'), copies: 0 },
};

/** The key cards for these door colours: `red-key` and so on. */
export function keyCards(teams: readonly Team[]): Record<Card, Gear> {
  return Object.fromEntries(
    teams.map((team) => {
      const colour = TEAM_COLOURS[team];
      return [
        `${colour}-key`,
        { ...gear(`${colour} key card`, 'key', 1, `Takes you through one ${colour} door.`), team },
      ];
    }),
  );
}
