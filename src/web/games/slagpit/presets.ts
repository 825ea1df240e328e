import type { Preset } from '../screen.ts';

export const PRESETS: readonly Preset[] = [
  {
    title: 'Working foundry',
    text: 'Every belt, pit, laser, window, door and teleporter on the map, with the base game’s gunplay.',
    rules: [
      'cliffs',
      'conveyors',
      'lasers',
      'solid-walls',
      'solid-doors',
      'team-doors',
      'one-way-teleporters',
      'paired-teleporters',
      'windows',
    ],
  },
  {
    title: 'Pinball',
    text: 'Shots knock fighters back, onto belts and into pits. The assault cannon always does.',
    rules: ['blowback', 'cliffs', 'conveyors'],
    options: { blowback: { assaultCannon: 'always' } },
  },
  {
    title: 'Heavy metal',
    text: 'Mounted guns, automatic guns, and windows to shelter behind.',
    rules: ['field-weapons', 'automatic-weapons', 'windows', 'blowback', 'solid-walls', 'solid-doors'],
  },
  {
    title: 'League night',
    text: 'Tighter weapons and healing, and the finer scoring for flags and control points.',
    rules: [
      'targeting',
      'non-reloadable',
      'blood-counters',
      'tranquilizer-recovery',
      'team-doors',
      'enhanced-domination',
      'flag-teleport',
      'flag-recovery',
      'flag-scoring',
    ],
  },
];
