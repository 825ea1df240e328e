import { chanceOn, listed, msg, type Seat } from '../../../../kernel/index.ts';
import { draw } from '../hand.ts';
import { contaminationInHand, cure, heal, infectionDie, isFatal, scan, wash, wound, woundsInWords } from '../harm.ts';
import type { Dive } from '../kit.ts';
import { crewIn, crewOf, hasPerk } from '../station.ts';
import type { Crew } from '../world.ts';
import { plainIf, type Aim, type Handlers } from './handler.ts';

function reached(game: Dive, seat: Seat, others: boolean | undefined): Seat[] {
  return others ? crewIn(game, crewOf(game, seat).room) : [seat];
}

function patients(game: Dive, seats: readonly Seat[], ails: (crew: Crew) => boolean): Aim[] {
  return seats.filter((seat) => ails(crewOf(game, seat))).map((seat) => ({ seat }));
}

const healing = (game: Dive, healer: Seat, wounds: number): number =>
  Math.max(0, game.modify('healing', wounds + Number(hasPerk(game, healer, 'healer')), { seat: healer }));

export const CARING: Handlers<'heal' | 'cure' | 'wash' | 'draw'> = {
  heal: {
    aims: (game, seat, { others }) => patients(game, reached(game, seat, others), ({ wounds }) => wounds > 0),
    idle: msg('There are no wounds here for it to heal.'),
    describe(game, healer, { wounds }, { seat = healer }) {
      const healed = Math.min(crewOf(game, seat).wounds, healing(game, healer, wounds));
      const label =
        seat === healer
          ? msg('Heal {healed, plural, one {# wound} other {# wounds}}', { healed })
          : msg('Heal {healed, plural, one {# wound} other {# wounds}} of {name}', { healed, name: game.name(seat) });
      return { label, seat };
    },
    apply: (game, healer, { wounds }, { seat = healer }) => heal(game, seat, healing(game, healer, wounds)),
  },

  cure: {
    // Crew cannot strike each other, so nobody may be given a treatment that kills them.
    aims: (game, seat, { others, wounds: cost }) =>
      patients(
        game,
        reached(game, seat, others).filter((each) => each === seat || !isFatal(game, each, cost)),
        ({ larva }) => larva > 0,
      ),
    idle: msg('There is no larva here for it to remove.'),
    describe: (game, healer, { wounds }, { seat = healer }) => ({
      label:
        seat === healer ? msg('Remove your larva') : msg('Remove the larva from {name}', { name: game.name(seat) }),
      seat,
      risks: wounds > 0 ? [{ label: woundsInWords(game, seat, wounds, 'surgery'), chance: 1 }] : [],
    }),
    apply(game, healer, { wounds }, { seat = healer }) {
      cure(game, seat);
      wound(game, seat, wounds, 'surgery');
    },
  },

  wash: {
    aims: (game, seat, { slime = false, scan = false }) =>
      plainIf((slime && crewOf(game, seat).slimed) || (scan && contaminationInHand(game, seat) > 0)),
    idle: (_game, _seat, { slime, scan }) =>
      listed(
        [...(slime ? [msg('You are not slimed.')] : []), ...(scan ? [msg('You hold no contamination.')] : [])],
        'spaces',
      ),
    describe(game, seat, { slime, scan }) {
      const clean = 1 - chanceOn(infectionDie, { infected: true });
      const chance = scan ? 1 - clean ** contaminationInHand(game, seat) : 0;
      const washing = scan ? msg('Wash off slime, and scan your hand') : msg('Wash off slime');
      const label = slime ? washing : msg('Scan your hand');
      return { label, risks: chance > 0 ? [{ label: msg('A larva'), chance }] : [] };
    },
    apply(game, seat, effect) {
      if (effect.slime) wash(game, seat);
      if (effect.scan) game.push(scan({ seat }));
    },
  },

  draw: {
    aims(game, seat) {
      const { draw, discards } = crewOf(game, seat).deck;
      return plainIf(draw.length + discards.length > 0);
    },
    idle: msg('You have no card left to draw.'),
    describe: (_game, _seat, { cards, others = false }) => ({
      label: msg('{others, select, true {All here draw} other {Draw}} {cards, plural, one {# card} other {# cards}}', {
        others,
        cards,
      }),
    }),
    apply(game, seat, { cards, others }) {
      for (const each of reached(game, seat, others)) if (!crewOf(game, each).passed) draw(game, each, cards);
    },
  },
};
