import { sum, type Seat } from '../../../../kernel/index.ts';
import type { Gear, Source } from '../../content/content.ts';
import { fighterOf, gearOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { VictimOdds } from '../preview.ts';
import { protects } from './armour.ts';
import type { Blow } from './blows.ts';
import { healthDiceOf, woundsDealt } from './wounds.ts';

/** The wounds that it takes to frag a fighter who spends all that they can. */
export function woundsToFrag(game: Bout, seat: Seat, source: Source): number {
  if (source.slows) return Infinity;
  const { health, gear } = fighterOf(game, seat);
  let wounds = health;
  for (const card of gear) {
    const piece = gearOf(game, card);
    if (protects(piece, source)) wounds += piece.amount;
  }
  return wounds;
}

/** The exact odds of one blow. */
export function oddsOf(game: Bout, { seat, dice, cover }: Blow, source: Source): VictimOdds {
  const chances = game.derived.woundChances(dice, healthDiceOf(game, seat, source, cover));
  const fatal = woundsToFrag(game, seat, source);
  const bonus = source.bonus ?? 0;
  // The bot asks for odds at every turn, so the hook is looked up once.
  const isChanged = game.edition.modifiers.has('wounds');
  let wound = 0;
  let frag = 0;
  let wounds = 0;
  for (let rolled = 0; rolled < chances.length; rolled++) {
    const chance = chances[rolled] as number;
    const dealt = isChanged ? woundsDealt(game, seat, source, rolled) : rolled && rolled + bonus;
    if (dealt === 0) continue;
    wound += chance;
    wounds += chance * dealt;
    if (dealt >= fatal) frag += chance;
  }
  return { seat, wound, frag, wounds };
}

export interface Harm {
  readonly blow: Blow;
  readonly source: Source;
}

/** What a fighter who still stands has left. Armour comes first in `gear`, as it is spent first. */
interface Reserve {
  readonly health: number;
  readonly gear: readonly Gear[];
}

/** What is left after some wounds, to a fighter who spends cards only to avoid a frag; `undefined` if they cannot. */
function reserveAfter({ health, gear }: Reserve, wounds: number, source: Source): Reserve | undefined {
  const kept = gear.filter((piece) => {
    const isSpent = wounds >= health && protects(piece, source);
    if (isSpent) wounds = Math.max(0, wounds - piece.amount);
    return !isSpent;
  });
  return wounds < health ? { health: health - wounds, gear: kept } : undefined;
}

/** One way in which a fighter may still be standing. The chances of all the ways add up to that of living. */
export interface Fate {
  readonly reserve: Reserve;
  readonly chance: number;
}

/** A fighter as they are now. */
export function fatesOf(game: Bout, seat: Seat): Fate[] {
  const { health, gear } = fighterOf(game, seat);
  const isArmour = ({ effect }: Gear) => Number(effect === 'armour');
  const pieces = gear.map((card) => gearOf(game, card)).sort((a, b) => isArmour(b) - isArmour(a));
  return [{ reserve: { health, gear: pieces }, chance: 1 }];
}

/** The same fighter after a blow, which has some chance to `hit`. */
export function fatesAfter(game: Bout, fates: readonly Fate[], { blow, source }: Harm, hit = 1): Fate[] {
  if (source.slows) return [...fates];
  const chances = game.derived.woundChances(blow.dice, healthDiceOf(game, blow.seat, source, blow.cover));
  const next = new Map<string, Fate>();
  const add = (reserve: Reserve | undefined, chance: number) => {
    if (!reserve) return;
    const key = `${reserve.health} ${reserve.gear.map(({ effect }) => effect).join()}`;
    next.set(key, { reserve, chance: (next.get(key)?.chance ?? 0) + chance });
  };
  for (const fate of fates) {
    chances.forEach((chance, rolled) =>
      add(reserveAfter(fate.reserve, woundsDealt(game, blow.seat, source, rolled), source), hit * fate.chance * chance),
    );
    if (hit < 1) add(fate.reserve, (1 - hit) * fate.chance);
  }
  return [...next.values()];
}

function chanceToSurvive(game: Bout, seat: Seat, harms: readonly Harm[]): number {
  const fates = harms.reduce((left, harm) => fatesAfter(game, left, harm), fatesOf(game, seat));
  return sum(fates.map(({ chance }) => chance));
}

/** The exact odds of blows that fall one after another, for each fighter whom they fall on. */
export function oddsOfAll(game: Bout, harms: readonly Harm[]): VictimOdds[] {
  const victims: VictimOdds[] = [];
  for (const { blow, source } of harms) {
    const { seat } = blow;
    if (victims.some((victim) => victim.seat === seat)) continue;
    const theirs = harms.filter((harm) => harm.blow.seat === seat);
    if (theirs.length === 1) {
      victims.push(oddsOf(game, blow, source));
      continue;
    }
    const each = theirs.map((harm) => oddsOf(game, harm.blow, harm.source));
    victims.push({
      seat,
      wound: 1 - each.reduce((unhurt, { wound }) => unhurt * (1 - wound), 1),
      // Rounding may put the chances of living a hair above 1.
      frag: Math.max(0, 1 - chanceToSurvive(game, seat, theirs)),
      wounds: sum(each.map(({ wounds }) => wounds)),
    });
  }
  return victims;
}
