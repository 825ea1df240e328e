// The numbers that a rule can change in play.
import { msg, type Seat, type Text } from '../../../../kernel/index.ts';
import { blank, clamp, under, type Context, type Roles, type Word } from '../../../../workshop/index.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import { sideOf } from '../../base/fighters.ts';
import { makeGun } from '../../base/guns.ts';
import { relationIn, type Relation } from '../../base/score.ts';
import type { Award, Deed, Shot } from '../../base/terms.ts';
import type { Gun } from '../../content/content.ts';
import { whereIs, word } from './common.ts';
import { HARM, harmRoles, SHOT, shotRoles } from './roles.ts';

type Change = (rule: Context<Slagpit>, roles: Roles, value: number) => number;
type FighterHook = 'movementDice' | 'stride' | 'heat' | 'handSize' | 'crateCards' | 'pushSquares';

/** What a gun with no range of its own counts as having. */
const ENDLESS = 999;

const within = (least: number, most: number): Text => msg('It stays between {least} and {most}.', { least, most });

function ofFighter(id: string, says: string, hook: FighterHook, most: number): Word {
  return word({
    ...{ id, says, kind: 'dial', about: within(0, most), gives: ['player'] },
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify(hook, (value, { seat }, rule) => clamp(change(rule, { player: seat }, value), 0, most)),
  });
}

interface Figure {
  readonly about?: Text;
  readonly least: number;
  readonly most: number;
  of(shot: Shot): number;
  with(shot: Shot, value: number): Shot;
}

const withGun = (shot: Shot, figures: Partial<Gun>): Shot => ({
  ...shot,
  gun: Object.assign(makeGun(shot.gun), figures),
});

function ofShot(id: string, says: string, figure: Figure): Word {
  const { least, most, about = within(least, most) } = figure;
  return word({
    ...{ id, says, kind: 'dial', about, gives: SHOT },
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('shot', (shot, _args, rule) => {
          const before = figure.of(shot);
          const after = change(rule, shotRoles(rule.game, shot), before);
          return after === before ? shot : figure.with(shot, clamp(after, least, most));
        }),
  });
}

function ofVictim(id: string, says: string, about: Text, hook: 'healthDice' | 'wounds', most: number): Word {
  return word({
    ...{ id, says, kind: 'dial', about, gives: HARM.filter((role) => role !== 'attacker') },
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify(hook, (value, { seat, source }, rule) => {
          const roles = harmRoles(rule.game, seat, whereIs(rule.game, seat), { source, by: null });
          return clamp(change(rule, roles, value), 0, most);
        }),
  });
}

/** Changes what a deed scores for the side of whoever did it, even in a mode where it scores nothing. */
function awarded(awards: readonly Award[], side: number, reason: Text, to: (points: number) => number) {
  const own = awards.find((award) => award.side === side);
  const points = to(own?.points ?? 0);
  if (points === (own?.points ?? 0)) return awards;
  const others = awards.filter((award) => award !== own);
  return points === 0 ? others : [{ side, points, reason: own?.reason ?? reason }, ...others];
}

function ofDeed(id: string, says: string, reason: Text, gives: readonly string[], rolesIn: RolesIn): Word {
  return word({
    ...{ id, says, kind: 'dial', gives },
    about: msg('In a mode where it scores nothing, it starts from 0. Below 0, it is a penalty.'),
    make:
      (_blanks, { parts }) =>
      (change: Change) =>
        parts.modify('score', (awards, deed, rule) => {
          const roles = rolesIn(deed, rule.game);
          if (!roles) return awards;
          const side = sideOf(rule.game, roles.player as Seat);
          return awarded(awards, side, reason, (points) => change(rule, roles, points));
        }),
  });
}

type RolesIn = (deed: Deed, game: Bout) => Roles | false;

function ofFrag(id: string, says: string, reason: Text, relation: Relation): Word {
  return ofDeed(id, says, reason, HARM, (deed, game) => {
    if (deed.type !== 'frag' || relationIn(game, deed.frag) !== relation) return false;
    const { seat, square, by } = deed.frag;
    return Object.assign(harmRoles(game, seat, square, deed.frag), { player: by ?? seat });
  });
}

function ofFeat(id: string, says: string, reason: Text, type: Exclude<Deed['type'], 'frag'>): Word {
  const rolesIn: RolesIn = (deed, game) => deed.type === type && { player: deed.seat, here: whereIs(game, deed.seat) };
  return ofDeed(id, says, reason, ['here', 'player'], rolesIn);
}

const PRICED = {
  shove: msg('a shove'),
  move: msg('a move'),
  vault: msg('a vault'),
  teleport: msg('using a teleporter'),
  'open-crate': msg('opening a crate'),
  take: msg('taking a card from the floor'),
  heal: msg('playing a medkit or blood'),
  blink: msg('a blink'),
  'pull-lever': msg('pulling a lever'),
};
const MOST_HEAT = 12;

const MOVING: readonly Word[] = [
  ofFighter('movement-dice', 'a fighter’s movement dice', 'movementDice', 12),
  ofFighter('stride', 'the movement points that a fighter adds to their dice', 'stride', 30),
  ofFighter('push-distance', 'the distance that a fighter is pushed', 'pushSquares', 30),
  word({
    id: 'knockback',
    kind: 'dial',
    says: 'the distance that some wounds throw a fighter',
    about: msg('It starts from 0. The amount leaves out bonus wounds, and counts those that are cancelled.'),
    gives: ['source', 'weapon', 'attacker', 'amount'],
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('knockback', (squares, { cause, wounds }, rule) => {
          const shot = shotRoles(rule.game, { gun: cause.source, seat: cause.by });
          return clamp(change(rule, { ...shot, amount: wounds }, squares), 0, 30);
        }),
  }),
];

const FIGHTING: readonly Word[] = [
  ofShot('damage-dice', 'the damage dice of a fighter’s shot', {
    ...{ least: 1, most: 20, of: ({ gun }) => gun.dice },
    with: (shot, dice) => withGun(shot, { dice }),
  }),
  ofShot('accuracy-dice', 'the accuracy dice of a fighter’s shot', {
    ...{ least: 1, most: 12, of: ({ accuracy }) => accuracy },
    with: (shot, accuracy) => ({ ...shot, accuracy }),
  }),
  ofShot('range', 'the range of a fighter’s shot', {
    about: msg('A weapon with no range of its own starts from {range}.', { range: ENDLESS }),
    ...{ least: 0, most: ENDLESS, of: ({ gun }) => gun.range ?? ENDLESS },
    with: (shot, range) => withGun(shot, { range }),
  }),
  ofShot('blast-radius', 'the blast radius of a fighter’s shot', {
    ...{ least: 0, most: 8, of: ({ gun }) => gun.blast ?? 0 },
    with: (shot, blast) => withGun(shot, { blast: blast || undefined }),
  }),
  ofVictim('health-dice', 'the dice of a fighter’s health roll', within(0, 12), 'healthDice', 12),
  ofVictim(
    'wounds',
    'the wounds that a hit deals a fighter',
    msg('For any damage roll, even one that would deal none, and before plates and medkits.'),
    'wounds',
    99,
  ),
  ofFighter('heat', 'the heat that a fighter starts a turn with', 'heat', MOST_HEAT),
  word({
    id: 'shot-cost',
    kind: 'dial',
    says: 'the heat that a fighter pays to fire a weapon',
    about: within(0, MOST_HEAT),
    gives: ['weapon', 'player'],
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('cost', (heat, { seat, card }, rule) =>
          card === undefined ? heat : clamp(change(rule, { player: seat, weapon: card }, heat), 0, MOST_HEAT),
        ),
  }),
  word({
    id: 'action-cost',
    kind: 'dial',
    says: 'the heat that a fighter pays for {action}',
    about: within(0, MOST_HEAT),
    gives: ['player'],
    blanks: { action: blank.pick(msg('action'), PRICED) },
    make:
      ({ action }, { parts }) =>
      (change) =>
        parts.modify('cost', (heat, { seat, type }, rule) =>
          type === action ? clamp(change(rule, { player: seat }, heat), 0, MOST_HEAT) : heat,
        ),
  }),
];

const CARDS: readonly Word[] = [
  ofFighter('hand-size', 'the gear that a fighter may keep', 'handSize', 12),
  ofFighter('crate-cards', 'the cards that a fighter sees in a crate', 'crateCards', 8),
];

const SCORING: readonly Word[] = [
  ofFrag('frag-points', 'the points for fragging an enemy', msg('a frag'), 'opponent'),
  ofFrag('self-frag-points', 'the points for a self-frag', msg('a self-frag'), 'self'),
  ofFrag('ally-frag-points', 'the points for fragging a team-mate', msg('fragging a team-mate'), 'team-mate'),
  ofFeat('capture-points', 'the points for a capture', msg('a capture'), 'capture'),
  ofFeat('recovery-points', 'the points for bringing one’s own flag home', msg('a recovery'), 'recovery'),
  ofFeat('hold-points', 'the points for holding a control point', msg('holding a control point'), 'hold'),
  word({
    id: 'winning-score',
    kind: 'dial',
    says: 'the winning score',
    about: msg('It is settled before play begins, and is at least 1. At 999, the screen does not show it.'),
    allows: 'content',
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('target', (target, _args, rule) => Math.max(1, change(rule, {}, target))),
  }),
];

export const DIALS: readonly Word[] = [
  ...under(msg('Moving'), MOVING),
  ...under(msg('Fighting'), FIGHTING),
  ...under(msg('Cards'), CARDS),
  ...under(msg('Scores and flags'), SCORING),
];
