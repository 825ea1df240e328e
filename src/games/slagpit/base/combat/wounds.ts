import { d6, done, finish, given, msg, roll, sum, term, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import type { Source } from '../../content/content.ts';
import { woundsFrom } from '../arithmetic.ts';
import { becauseOf } from '../blame.ts';
import { ACID, LAVA } from '../board/board.ts';
import { spendGear } from '../cards.ts';
import type { ChoiceOf } from '../choices.ts';
import { events } from '../events.ts';
import { fighterOf, gearOf, perkOf, speedOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import type { Cause } from '../terms.ts';
import { isAverted } from '../threats.ts';
import { cancelWounds, protects, woundsCancelled } from './armour.ts';
import { frag } from './frag.ts';

function burns(game: Bout, { kind, blast }: Source): boolean {
  return blast ? game.content.perks.fireproof.blasts === true : kind === ACID.kind || kind === LAVA.kind;
}

/** The dice of a fighter's health roll against a source, with a number of dice for cover. */
export function healthDiceOf(game: Bout, seat: Seat, source: Source, cover = 0): number {
  const fireproof = perkOf(game, fighterOf(game, seat), 'fireproof');
  const perk = fireproof > 0 && burns(game, source) ? fireproof : 0;
  return game.modify('healthDice', game.content.numbers.healthDice + cover + perk, { seat, source });
}

/** The wounds that a fighter is dealt, where the dice alone come to so many. */
export function woundsDealt(game: Bout, seat: Seat, source: Source, rolled: number): number {
  const wounds = rolled && rolled + (source.bonus ?? 0);
  return game.edition.modifiers.has('wounds') ? game.modify('wounds', wounds, { seat, source }) : wounds;
}

interface Wounds {
  readonly seat: Seat;
  readonly wounds: number;
  readonly cause: Cause;
}

/** Deals wounds with no roll, if the fighter is on the board. They may cancel some, and may be fragged. */
export const wound: FrameKind<Wounds> = slagpit
  .frame<Wounds>('wound')
  .step('cancel', (game, { seat, wounds, cause }) => {
    const { source } = cause;
    const { square } = fighterOf(game, seat);
    if (square === null || isAverted(game, 'wounding', { seat, square, wounds, cause })) return done;
    const isProtected = fighterOf(game, seat).gear.some((card) => protects(gearOf(game, card), source));
    if (isProtected) return cancelWounds({ seat, wounds, source });
    return given<ChoiceOf<'cancel'>>({ type: 'cancel', cards: [] });
  })
  .step('take', (game, { seat, wounds, cause }, { cards }) => {
    const cancelled = Math.min(wounds, woundsCancelled(game, cards));
    for (const card of cards) spendGear(game, seat, card);
    if (cancelled > 0) game.emit(events.cancelled, { seat, cards, wounds: cancelled });
    const taken = wounds - cancelled;
    if (taken === 0) return;

    const fighter = fighterOf(game, seat);
    const slows = cause.source.slows === true;
    if (slows) fighter.slowed = Math.min(fighter.build.speed, fighter.slowed + taken);
    else fighter.health = Math.max(0, fighter.health - taken);
    const left = slows ? speedOf(fighter) : fighter.health;
    const square = squareOf(game, seat);
    game.emit(events.wounded, { seat, square, wounds: taken, slows, left });
    game.trigger('hurt', { seat, square, cause, wounds: taken });
    if (fighter.health === 0) frag(game, seat, cause, wounds);
    else game.trigger('wounded', { seat, square, cause, wounds: taken });
  });

export interface Damage {
  readonly seat: Seat;
  readonly dice: number;
  readonly cause: Cause;
  /** Health dice for cover. */
  readonly cover?: number;
  /** The damage roll, once it is made. */
  rolled?: number;
}

/** Rolls damage against the health roll of a fighter, if they are on the board. It gives the wounds, bonus wounds aside. */
export const damage: FrameKind<Damage, number> = slagpit
  .frame<Damage, number>('damage')
  .step('damage', (game, { seat, dice, cause }) =>
    fighterOf(game, seat).square === null
      ? finish(0)
      : roll(d6, dice, { label: msg('the {source}’s damage', { source: term(cause.source.name) }) }),
  )
  .step('health', (game, fields, faces) => {
    const { seat, cause, cover } = fields;
    fields.rolled = sum(faces);
    return roll(d6, healthDiceOf(game, seat, cause.source, cover), {
      seat,
      label: cover ? msg('health, with cover') : msg('health'),
    });
  })
  .step('compare', (game, { seat, cause, rolled = 0 }, faces) => {
    const { kind, name, rule } = cause.source;
    const resisted = sum(faces);
    const dealt = woundsFrom(rolled, resisted, game.content.numbers.damagePerWound);
    const wounds = woundsDealt(game, seat, cause.source, dealt);
    const bonus = dealt > 0 ? Math.min(wounds, cause.source.bonus ?? 0) : 0;
    game.emit(events.struck, {
      seat,
      square: squareOf(game, seat),
      kind,
      name,
      damage: rolled,
      resisted,
      wounds,
      bonus,
    });
    if (wounds > 0) game.push(becauseOf(game, rule, wound({ seat, wounds, cause })));
    return finish(wounds - bonus);
  });
