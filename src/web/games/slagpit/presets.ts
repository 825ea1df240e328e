import { msg } from '../../../kernel/index.ts';
import type { Preset } from '../screen.ts';

export const PRESETS: readonly Preset[] = [
  {
    title: msg('Working foundry'),
    text: msg('Every belt, pit, laser, window, door and teleporter on the map, with the base game’s gunplay.'),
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
    title: msg('Pinball'),
    text: msg('Shots knock fighters back, onto belts and into pits. The assault cannon always does.'),
    rules: ['blowback', 'cliffs', 'conveyors'],
    options: { blowback: { assaultCannon: 'always' } },
  },
  {
    title: msg('Heavy metal'),
    text: msg('Mounted guns, automatic guns, and windows to shelter behind.'),
    rules: ['field-weapons', 'automatic-weapons', 'windows', 'blowback', 'solid-walls', 'solid-doors'],
  },
  {
    title: msg('League night'),
    text: msg('Tighter weapons and healing, and the finer scoring for flags and control points.'),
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
