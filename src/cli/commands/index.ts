import type { CommandSetup } from '../host.ts';
import { hack } from './hack.ts';
import { lab } from './lab.ts';
import { worker } from './worker.ts';
import { map } from './map.ts';
import { backup } from './backup.ts';
import { numbers } from './numbers.ts';
import { play } from './play.ts';
import { print } from './print.ts';
import { replay } from './replay.ts';
import { rule } from './rule.ts';
import { rulebook } from './rulebook.ts';
import { rules } from './rules.ts';
import { serve } from './serve.ts';

/** In the order that the help shows them. */
export const commands: readonly CommandSetup[] = [
  serve,
  rules,
  rule,
  rulebook,
  numbers,
  play,
  replay,
  hack,
  lab,
  worker,
  map,
  print,
  backup,
];
