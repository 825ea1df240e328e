import type { Mode } from '../arena/index.ts';
import type { Numbers } from './content.ts';

export const NUMBERS: Omit<Numbers, 'target'> = {
  stride: 3,
  heat: 2,
  overheatWoundsOn: 2,
  healthDice: 2,
  damagePerWound: 3,
  blastFalloff: 2,
  acidDice: 2,
  lavaDice: 4,
  barrelDice: 5,
  barrelBlast: 1,
  pourEvery: 4,
  leverHeat: 2,
  shoveHeat: 1,
  longestVault: 3,
  vaultPerSquare: 3,
  crateCards: 2,
  crateRounds: 0,
  weaponLimit: 3,
  gearLimit: 4,
  flagRounds: 3,
  truceRounds: 0,
  scoreOnTurn: 0,
  equalTurns: 0,
  rounds: 30,
};

export const TARGETS: Readonly<Record<Mode, number>> = {
  'free-for-all': 5,
  teams: 5,
  domination: 10,
  'capture-the-flag': 2,
};
