// What previews say of a rule, before the choice that would set it off.
import { capitalised, type Choice, type Seat, type Text } from '../../../kernel/index.ts';
import { termsIn, type Outlook, type Reaction, type Roles, type Site } from '../../../workshop/index.ts';
import type { Brinelock, Dive } from '../base/kit.ts';
import type { Entry } from '../base/shapes.ts';
import { isFaceUp, roomAt } from '../base/station.ts';
import type { Risk } from '../base/view-types.ts';
import { worthOf } from './worth.ts';

type Risks = readonly Risk<Text>[];

export function risksOf(game: Dive, seat: Seat, outlooks: readonly Outlook[]): Risk<Text>[] {
  return outlooks.map((outlook) => ({
    label: capitalised(outlook.text),
    chance: outlook.chance,
    good: worthOf(game, seat, outlook) > 0,
  }));
}

function added(risks: Risks, game: Dive, seat: Seat, outlooks: readonly Outlook[]): Risks {
  return outlooks.length === 0 ? risks : [...risks, ...risksOf(game, seat, outlooks)];
}

/** What paying for a choice changes, and what turning a room up does. A clause that asks these cannot be foreseen. */
const SPENT = ['cards-in-hand', 'ammo-of'];
const TURNED_UP = ['room-is', 'rooms-that', 'room-kind', 'room-named', 'noise-in', 'searches-in', 'deeds-of'];
const SLIMED = ['slimed', 'clean'];

const asks = ({ clause }: Site<Brinelock>, ids: readonly string[]): boolean =>
  termsIn(clause).some(({ word }) => ids.includes(word));

/** Adds what a clause would do to the previews of the choices for which `rolesOf` gives roles. */
export function foreseeChoices(
  site: Site<Brinelock>,
  reaction: Reaction<Brinelock>,
  rolesOf: (game: Dive, seat: Seat, choice: Choice) => Roles | undefined,
): void {
  if (asks(site, SPENT)) return;
  site.parts.modify('risks', (risks, { seat, choice }, rule) => {
    const roles = rolesOf(rule.game, seat, choice);
    return roles ? added(risks, rule.game, seat, reaction.foresee(rule, roles)) : risks;
  });
}

/** The same for moves. No word reads a face-down room, so a preview can give none away. */
export function foreseeMoves(
  site: Site<Brinelock>,
  reaction: Reaction<Brinelock>,
  rolesOf: (game: Dive, entry: Entry) => Roles | undefined,
): void {
  if (asks(site, SPENT)) return;
  const [asksRoom, asksSlime] = [asks(site, TURNED_UP), asks(site, SLIMED)];
  site.parts.modify('entryRisks', (risks, entry, rule) => {
    const there = roomAt(rule.game, entry.room);
    const isUnsure = isFaceUp(there) ? asksSlime && there.slime : asksSlime || asksRoom;
    const roles = isUnsure ? undefined : rolesOf(rule.game, entry);
    if (!roles) return risks;
    return added(risks, rule.game, entry.seat, reaction.foresee(rule, { ...roles, arriving: entry.room }));
  });
}
