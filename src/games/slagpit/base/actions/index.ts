import { msg } from '../../../../kernel/index.ts';
import type { ChoiceOf } from '../choices.ts';
import { slagpit, type BoutAction } from '../kit.ts';
import { openCrate } from './crate.ts';
import { fire } from './fire.ts';
import { load, refill, useHealing } from './gear.ts';
import { overheat, pullLever } from './heat.ts';
import { drop, take } from './loot.ts';
import { blink, ghostStep } from './moving-gear.ts';
import { reroll, stim } from './pace.ts';
import { shove } from './shove.ts';
import { teleport } from './teleport.ts';
import { vault } from './vault.ts';
import { move, step } from './walk.ts';

const END: readonly ChoiceOf<'end-turn'>[] = [{ type: 'end-turn' }];

/** The turn itself acts on this one. */
const endTurn = slagpit.action<ChoiceOf<'end-turn'>>({
  type: 'end-turn',
  label: msg('End turn'),
  offer: () => END,
  describe: () => ({ label: msg('End turn') }),
  perform: () => undefined,
});

/** Ending the turn is first, so that a timeout takes it. */
export const ACTIONS: readonly BoutAction[] = [
  endTurn,
  move,
  step,
  vault,
  teleport,
  fire,
  shove,
  openCrate,
  take,
  drop,
  useHealing,
  refill,
  load,
  blink,
  ghostStep,
  stim,
  reroll,
  overheat,
  pullLever,
];
