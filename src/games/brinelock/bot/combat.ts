import { sum } from '../../../kernel/index.ts';
import { bonusOf, fixturesFor } from '../base/attack.ts';
import type { Aim } from '../base/effects/handler.ts';
import { WOUND } from '../base/hint.ts';
import { namedSeat } from '../base/objectives.ts';
import { crewIn, findIntruder, hasPerk, intrudersIn, roomAt } from '../base/station.ts';
import { TURRET } from '../base/turrets.ts';
import type { Intruder, ItemId, RoomId } from '../base/world.ts';
import type { EffectOf } from '../content/schema.ts';
import { turretWounds, type Outlook } from './outlook.ts';
import type { Plan } from './plan.ts';
import { THREAT } from './routes.ts';

/** The chances of a damaging face on one die, with and without a card to spare for a Graze. */
const LANDS = { pressed: 5 / 6, bare: 2 / 6 };
const FUMBLE = 10;
const TROPHY = 40;
const SHOTS_TO_COME = 3;
const LAST_AMMO = 40;

function damageWorth(outlook: Outlook, plan: Plan, intruder: Intruder, damage: number): number {
  const left = outlook.game.content.intruders[intruder.kind].toKill - intruder.damage;
  const kill = 2.5 * THREAT[intruder.kind] + (plan.duties.quarry.has(intruder.kind) ? TROPHY * Math.sqrt(left) : 0);
  return kill * Math.min(1, damage / left);
}

/** A turret that is left standing shoots again, and ammo that is spent on it is missed against the brood. */
function wreckingWorth(outlook: Outlook, weapon: ItemId | undefined): number {
  const { game, seat, me, cards, wound } = outlook;
  const harm = SHOTS_TO_COME * turretWounds(outlook, me.room, false) * wound;
  const isOdds = fixturesFor(game, seat, !weapon).some(({ id, damage }) => id === TURRET.id && damage);
  const lands = isOdds || cards < 2 ? LANDS.bare : LANDS.pressed;
  return lands * harm - (weapon ? LAST_AMMO / sum(me.items.map(({ ammo }) => ammo)) : 0);
}

export function attackWorth(outlook: Outlook, plan: Plan, effect: EffectOf<'attack'>, aim: Aim): number {
  const { game, seat, cards, wound } = outlook;
  const { weapon } = aim;
  const intruder = findIntruder(game, aim.intruder);
  if (!intruder) return aim.fixture === TURRET.id ? wreckingWorth(outlook, weapon) : 0;
  const lands = cards > 1 || (weapon && hasPerk(game, seat, 'marksman')) ? LANDS.pressed : LANDS.bare;
  const bonus = bonusOf(game, effect, weapon);
  const { kept } = game.modify('attackDice', { rolled: 1, kept: 1 }, { seat, weapon, intruder });
  const price = weapon ? 2 + 2 * (bonus + kept - 1) : effect.safe ? 0 : (1 - lands) * (wound + FUMBLE);
  return lands * damageWorth(outlook, plan, intruder, 1.2 * kept + bonus) - price;
}

/** Whether the seat's objective is that this other must not survive. */
export function bearsGrudge({ game, seat, goals }: Outlook, other: number): boolean {
  return goals.some((goal) => goal.kind === 'abandon' && namedSeat(game, seat, goal.seatsOn) === other);
}

export function blastWorth(outlook: Outlook, plan: Plan, { damage, fire }: EffectOf<'blast'>, room: RoomId): number {
  const { game, seat, wound } = outlook;
  let worth = fire && !roomAt(game, room).fire ? -WOUND : 0;
  for (const intruder of intrudersIn(game, room)) worth += damageWorth(outlook, plan, intruder, damage);
  for (const other of crewIn(game, room)) {
    worth += damage * (bearsGrudge(outlook, other) ? WOUND : -2 * (other === seat ? wound : WOUND));
  }
  return worth;
}
