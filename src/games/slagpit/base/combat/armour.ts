import { msg, sum, term, type Question, type Seat } from '../../../../kernel/index.ts';
import type { Card, Gear, Source } from '../../content/content.ts';
import type { ChoiceOf } from '../choices.ts';
import { fighterOf, gearOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import { someCards } from '../wording.ts';

interface Threat {
  readonly seat: Seat;
  readonly wounds: number;
  readonly source: Source;
}

type Cancel = ChoiceOf<'cancel'>;

/** Whether a piece of gear can cancel a source's wounds. */
export function protects({ effect }: Gear, source: Source): boolean {
  return effect === 'medkit' || (effect === 'armour' && !source.ignoresArmour);
}

export const woundsCancelled = (game: Bout, cards: readonly Card[]): number =>
  sum(cards.map((card) => gearOf(game, card).amount));

/** Each mix of armour and medkits in which no card is wasted, from the least to the most. Armour comes first, since a medkit has another use. */
function cancels(game: Bout, { seat, wounds, source }: Threat): Cancel[] {
  const held = fighterOf(game, seat).gear.filter((card) => protects(gearOf(game, card), source));
  const armour = held.filter((card) => gearOf(game, card).effect === 'armour');
  const medkits = held.filter((card) => !armour.includes(card));
  const choices: Cancel[] = [];
  for (let count = 0; count <= held.length; count++) {
    for (let plates = Math.min(count, armour.length); plates >= 0 && count - plates <= medkits.length; plates--) {
      const cards = [...armour.slice(0, plates), ...medkits.slice(0, count - plates)];
      if (woundsCancelled(game, cards.slice(1)) < wounds) choices.push({ type: 'cancel', cards });
    }
  }
  return choices;
}

/** The least that keeps the fighter alive; nothing, if they will live anyway or cannot be saved. */
function leastToLive(game: Bout, { seat, wounds, source }: Threat, choices: readonly Cancel[]): Cancel {
  const { health } = fighterOf(game, seat);
  const saving = choices.find(({ cards }) => source.slows || wounds - woundsCancelled(game, cards) < health);
  return saving ?? { type: 'cancel', cards: [] };
}

function withoutWaste(game: Bout, threat: Threat, choices: readonly Cancel[]): Cancel {
  const least = leastToLive(game, threat, choices);
  const isWhole = ({ cards }: Cancel) =>
    woundsCancelled(game, cards) <= threat.wounds && cards.every((card) => gearOf(game, card).effect === 'armour');
  const most = choices.findLast(isWhole) ?? least;
  return most.cards.length > least.cards.length ? most : least;
}

export const cancelWounds: Question<Threat, Cancel> = slagpit.question('cancel-wounds', {
  prompt: (_game, { wounds, source }) =>
    msg('The {source} deals you {wounds, plural, one {# wound} other {# wounds}}. Cancel any?', {
      source: term(source.name),
      wounds,
    }),
  choices: cancels,
  default: leastToLive,
  describe(game, { seat, wounds, source }, { cards }) {
    const left = Math.max(0, wounds - woundsCancelled(game, cards));
    const spent = cards.length > 0 ? someCards(game, cards) : msg('nothing');
    const isFatal = !source.slows && left >= fighterOf(game, seat).health;
    return {
      label: isFatal
        ? msg('Spend {spent}: be fragged', { spent })
        : msg('Spend {spent}: take {left, plural, one {# wound} other {# wounds}}', { spent, left }),
    };
  },
  orders: {
    label: msg('Armour and medkits'),
    policies: {
      'to-live': { label: msg('Spend them only to avoid a frag'), answer: leastToLive },
      'without-waste': { label: msg('Also spend a plate whenever it stops all it can'), answer: withoutWaste },
    },
  },
});
