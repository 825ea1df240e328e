// What a preview says of the clauses that a choice of the base game would set off.
import { actionOf, equal, listed, msg, type Choice, type Seat, type Text } from '../../../kernel/index.ts';
import type { Context, Outlook, Reaction, Roles, Site } from '../../../workshop/index.ts';
import type { Arrival } from '../base/event-data.ts';
import { fighterOf, seatAt, sideOf } from '../base/fighters.ts';
import type { Bout, Slagpit } from '../base/kit.ts';
import { squaresEntered } from '../base/movement/describe.ts';
import type { BoutPreview } from '../base/preview.ts';
import type { Shot } from '../base/terms.ts';
import { placeName } from '../base/wording.ts';
import { worthOf } from './outlooks.ts';
import { whereIs } from './words/common.ts';
import { harmRoles, shotRoles } from './words/roles.ts';

interface Previewed {
  readonly rule: Context<Slagpit>;
  readonly game: Bout;
  readonly seat: Seat;
  readonly choice: Choice;
  readonly preview: BoutPreview<Text>;
}

interface Prospect {
  /** What it waits for: "if it hits". */
  readonly when?: Text;
  readonly effects: readonly Text[];
}

const MOST_NOTES = 3;

const isForNobody = ({ values = {} }: Outlook): boolean =>
  'who' in values && (values.who === undefined || equal(values.who, []));

function inWords(outlooks: readonly Outlook[]): Text[] {
  return outlooks
    .filter((outlook) => !isForNobody(outlook))
    .map(({ chance, text }) =>
      chance > 0.995 ? text : msg('{text} ({percent}%)', { text, percent: Math.round(chance * 100) }),
    );
}

/** What dice may come to. A clause that does the same for each of these is taken not to care. */
const SAMPLES = [1, 2, 3, 6, 7, 12, 99];

function whateverIsRolled(effectsFor: (number: number) => Text[]): Text[] {
  const [first = [], ...others] = SAMPLES.map(effectsFor);
  return others.every((other) => equal(other, first)) ? first : [msg('it may act, depending on the dice')];
}

function note({ parts }: Site<Slagpit>, prospectsOf: (previewed: Previewed) => readonly Prospect[]): void {
  const { title } = parts.data;
  parts.modify('preview', (preview, { seat, choice }, rule) => {
    const prospects = prospectsOf({ rule, game: rule.game, seat, choice, preview });
    const notes = prospects
      .filter(({ effects }) => effects.length > 0)
      .map(({ when, effects }) =>
        when === undefined
          ? msg('{title}: {effects}.', { title, effects: listed(effects) })
          : msg('{title}, {when}: {effects}.', { title, when, effects: listed(effects) }),
      );
    if (notes.length > MOST_NOTES) {
      const more = notes.splice(MOST_NOTES - 1).length;
      notes.push(msg('{title} acts {more} more times.', { title, more }));
    }
    return notes.length > 0 ? { ...preview, notes: [...(preview.notes ?? []), ...notes] } : preview;
  });
}

const ARRIVAL_BY: Readonly<Record<string, Arrival>> = { vault: 'vault', teleport: 'teleport', blink: 'blink' };

export function foreseeEntering(
  site: Site<Slagpit>,
  reaction: Reaction<Slagpit>,
  counts: (how: Arrival) => boolean,
  isLastOnly: boolean,
): void {
  note(site, ({ rule, game, seat, choice, preview }) => {
    const entered = counts(ARRIVAL_BY[choice.type] ?? 'step') ? squaresEntered(game, choice, preview) : [];
    return (isLastOnly ? entered.slice(-1) : entered).map((here) => ({
      when: msg('on {place}', { place: placeName(game, here) }),
      effects: inWords(reaction.foresee(rule, { player: seat, here }, true)),
    }));
  });
}

/** `type` is that of a choice, or else `gear` for any that plays some, or `last-shot`. */
export function foreseeAction(site: Site<Slagpit>, reaction: Reaction<Slagpit>, type: string): void {
  const isOne = ({ game, seat, choice, preview }: Previewed): boolean => {
    if (type === 'gear') return actionOf(game, choice).traits?.gear !== undefined;
    if (type !== 'last-shot') return choice.type === type;
    return choice.type === 'fire' && fighterOf(game, seat).weapons[preview.slot ?? 0]?.ammo === 1;
  };
  note(site, (previewed) => {
    if (!isOne(previewed)) return [];
    const { rule, game, seat, preview } = previewed;
    const roles = { player: seat, here: whereIs(game, seat), card: preview.card, weapon: preview.card };
    return [{ effects: inWords(reaction.foresee(rule, roles, true)) }];
  });
}

/** A note makes the screen ask before it ends the turn, so there is one only for harm that the fighter might avoid. */
export function warnOfEnding(site: Site<Slagpit>, reaction: Reaction<Slagpit>): void {
  if (site.clause.if === undefined) return;
  note(site, ({ rule, game, seat, choice }) => {
    const outlooks = choice.type === 'end-turn' ? reaction.foresee(rule, { player: seat }) : [];
    return worthOf(game, seat, outlooks, 0) < 0 ? [{ effects: inWords(outlooks) }] : [];
  });
}

function shotIn({ game, seat, choice }: Previewed): Shot | undefined {
  const shot = actionOf(game, choice).traits?.volley?.(game, seat, choice).shot;
  return shot?.gun.aim === 'mine' ? undefined : shot;
}

const SHOT_MOMENTS = {
  attacks: undefined,
  hits: msg('if it hits'),
  misses: msg('if it misses'),
  bursts: msg('if it bursts there'),
};

export function foreseeShot(site: Site<Slagpit>, reaction: Reaction<Slagpit>, moment: keyof typeof SHOT_MOMENTS): void {
  note(site, (previewed) => {
    const { rule, game, preview } = previewed;
    const { at, chance = 1 } = preview;
    const shot = shotIn(previewed);
    if (!shot || at === undefined) return [];
    const victim = seatAt(game, at);
    const canHappen = {
      attacks: true,
      hits: victim !== undefined && chance > 0,
      misses: chance < 1,
      bursts: !!shot.gun.blast,
    };
    if (!canHappen[moment]) return [];
    const effects = whateverIsRolled((rolled) => {
      const roles = Object.assign(shotRoles(game, shot, at, victim), { 'accuracy-roll': rolled });
      return inWords(reaction.foresee(rule, roles, moment !== 'attacks'));
    });
    return [{ when: SHOT_MOMENTS[moment], effects }];
  });
}

type HarmMoment = 'is-wounded' | 'would-be-wounded' | 'dies' | 'would-die' | 'kills';

export function foreseeHarm(site: Site<Slagpit>, reaction: Reaction<Slagpit>, moment: HarmMoment): void {
  const isThreat = moment.startsWith('would');
  const odds = moment.endsWith('wounded') ? 'wound' : 'frag';
  const effectsFor = (rule: Context<Slagpit>, roles: Roles): Text[] => {
    if (!reaction.holds(rule, roles)) return [];
    const effects = inWords(reaction.foresee(rule, roles, true));
    return isThreat ? [msg('that does not happen'), ...effects] : effects;
  };
  note(site, (previewed) => {
    const { rule, game, seat, preview } = previewed;
    const source = shotIn(previewed)?.gun;
    if (!source) return [];
    return (preview.victims ?? []).flatMap(({ seat: victim, [odds]: chance }) => {
      if (chance === 0 || (moment === 'kills' && sideOf(game, victim) === sideOf(game, seat))) return [];
      const effects = whateverIsRolled((amount) => {
        const roles = harmRoles(game, victim, whereIs(game, victim), { source, by: seat }, amount);
        return effectsFor(rule, moment === 'kills' ? { ...roles, player: seat } : roles);
      });
      const when = msg('if {name} is {odds, select, wound {wounded} other {fragged}}', {
        name: game.name(victim),
        odds,
      });
      return { when, effects };
    });
  });
}
