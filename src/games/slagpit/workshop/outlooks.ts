// What the effects that a choice leads to would do to fighters, and what that is worth to a bot.
import { sum, type Seat } from '../../../kernel/index.ts';
import type { Outlook } from '../../../workshop/index.ts';
import type { Square } from '../arena/index.ts';
import { forecast } from '../base/combat/forecast.ts';
import { oddsOf, woundsToFrag } from '../base/combat/odds.ts';
import { fighterOf } from '../base/fighters.ts';
import type { Bout } from '../base/kit.ts';
import type { VictimOdds } from '../base/preview.ts';
import type { Shot } from '../base/terms.ts';
import { FRAG, harmWorth, stakeIn } from '../bot/worth.ts';
import { onBoard } from './words/common.ts';
import { HOUSE_RULE } from './words/roles.ts';

/** The blanks of Slagpit's effects. Any may be unknown. */
export interface Values {
  readonly who?: Seat | readonly Seat[];
  readonly how?: 'raise' | 'lower';
  readonly amount?: number;
  readonly dice?: number;
  readonly radius?: number;
  readonly where?: Square;
  readonly to?: Square;
}

const SOURCE = { kind: HOUSE_RULE, name: '' };
const seatsIn = ({ who = [] }: Values): readonly Seat[] => (typeof who === 'number' ? [who] : who);

/** A blast, as a shot that bursts where it is fired. */
export function blastIn({ word, values = {} }: Outlook): Shot | undefined {
  const { where: at, dice, radius } = values as Values;
  if (word !== 'blast' || at === undefined || dice === undefined || radius === undefined) return undefined;
  return { gun: { kind: 'blast', name: '', dice, blast: radius }, seat: null, from: at, accuracy: 1 };
}

function oddsIn(game: Bout, outlook: Outlook): VictimOdds[] {
  const { word, values = {} } = outlook;
  const { amount: wounds, dice } = values as Values;
  const shot = blastIn(outlook);
  if (shot) return forecast(game, { shot, targets: [shot.from] });
  if (word !== 'frag' && word !== 'wound' && word !== 'hit') return [];
  return onBoard(game, seatsIn(values)).flatMap((seat) => {
    if (word === 'frag') return { seat, wound: 1, frag: 1, wounds: 0 };
    if (word === 'hit') return dice ? oddsOf(game, { seat, dice, cover: 0 }, SOURCE) : [];
    return wounds ? { seat, wound: 1, frag: Number(wounds >= woundsToFrag(game, seat, SOURCE)), wounds } : [];
  });
}

export function victimsOf(game: Bout, outlook: Outlook): VictimOdds[] {
  const { chance } = outlook;
  return oddsIn(game, outlook).map(({ seat, wound, frag, wounds }) => ({
    seat,
    wound: chance * wound,
    frag: chance * frag,
    wounds: chance * wounds,
  }));
}

type Gain = (amount: number, game: Bout, seat: Seat) => number;

const lostHealth = (game: Bout, seat: Seat): number => {
  const { square, build, health } = fighterOf(game, seat);
  return square === null ? 0 : build.health - health;
};

/** What each effect does for whoever it is done to, in wounds dealt. `wound`, `hit`, `frag` and `blast` go by their odds. */
const GAINS: Readonly<Record<string, Gain>> = {
  ...{ wound: () => 0, hit: () => 0, frag: () => 0, blast: () => 0 },
  heal: (amount, game, seat) => Math.min(amount, lostHealth(game, seat)),
  'heal-fully': (_amount, game, seat) => Math.max(0, lostHealth(game, seat) - 1),
  slow: (amount) => -0.8 * amount,
  score: (amount) => FRAG * amount,
  win: () => 100,
  lose: () => -50,
  give: () => 1.2,
  draw: (amount) => 1.2 * amount,
  steal: () => 2,
  discard: () => -1,
  refill: () => 0.3,
  'change-ammo': (amount) => 0.1 * amount,
  'change-heat': (amount) => 0.5 * amount,
  'change-points': (amount) => 0.1 * amount,
  'change-stat': (amount) => 3 * amount,
  'end-turn': () => -0.3,
  ...{ push: () => -0.3, pull: () => -0.3, slide: () => -0.3, move: () => 0 },
};

/** What an effect that the bot does not understand is worth: enough to try when there is nothing better to do. */
const CURIOSITY = 0.15;

export function worthOf(game: Bout, seat: Seat, outlooks: readonly Outlook[], unknown: number = CURIOSITY): number {
  return sum(
    outlooks.map((outlook) => {
      const { word, chance, values = {} } = outlook;
      const { how, amount = 1 } = values as Values;
      const gain = GAINS[word];
      if (!gain) return chance * unknown;
      const signed = how === 'lower' ? -amount : amount;
      const gains = seatsIn(values).map((each) => -stakeIn(game, seat, each) * gain(signed, game, each));
      const harms = oddsIn(game, outlook).map((odds) => harmWorth(game, seat, odds, SOURCE));
      return chance * (sum(gains) + sum(harms));
    }),
  );
}
