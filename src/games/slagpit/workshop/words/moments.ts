import { msg, type Text } from '../../../../kernel/index.ts';
import { blank, under, type Reaction, type Roles, type Site, type Word } from '../../../../workshop/index.ts';
import type { Arrival } from '../../base/event-data.ts';
import { fighterOf, seatAt } from '../../base/fighters.ts';
import type { Triggers } from '../../base/hooks.ts';
import type { Bout, Slagpit } from '../../base/kit.ts';
import { relationIn } from '../../base/score.ts';
import type { Deed } from '../../base/terms.ts';
import type { ThreatHook } from '../../base/threats.ts';
import { SPAWN_PLATE, type Card } from '../../content/content.ts';
import { hintOnEntering } from '../hints.ts';
import { foreseeAction, foreseeEntering, foreseeHarm, foreseeShot } from '../notes.ts';
import { tell, whereIs, word } from './common.ts';
import { HARM, harmRoles, SHOT, shotRoles } from './roles.ts';

interface Moment<Hook extends keyof Triggers> {
  readonly id: string;
  readonly says: string;
  readonly about?: Text;
  readonly gives: readonly string[];
  readonly hook: Hook;
  /** Nothing, where the hook has run for some other moment. */
  readonly roles: (args: Triggers[Hook], game: Bout) => Roles | false;
  /** Has previews tell of it. */
  readonly foresee?: (site: Site<Slagpit>, reaction: Reaction<Slagpit>) => void;
}

function moment<Hook extends keyof Triggers>({ hook, roles, foresee, ...words }: Moment<Hook>): Word {
  return word({
    ...words,
    kind: 'moment',
    make: (_blanks, site) => (reaction) => {
      site.parts.on(hook, (args, rule) => {
        const given = roles(args, rule.game);
        if (given) reaction.run(rule, given);
      });
      foresee?.(site, reaction);
    },
  });
}

function threat<Hook extends ThreatHook>({ hook, roles, foresee, ...words }: Moment<Hook>): Word {
  return word({
    ...words,
    kind: 'threat',
    make: (_blanks, site) => (reaction) => {
      site.parts.on(hook, (args, rule) => {
        const given = !args.averted && roles(args, rule.game);
        if (!given || !reaction.run(rule, given)) return;
        args.averted = true;
        const [{ game }, { seat }] = [rule, args];
        tell(game, 'averted', { seat }, () => spared(site.parts.title, game.name(seat), hook));
      });
      foresee?.(site, reaction);
    },
  });
}

const spared = (title: Text, name: string, from: ThreatHook): Text =>
  msg('“{title}” spares {name} {from, select, wounding {the wounds} dying {the frag} other {the push}}.', {
    title,
    name,
    from,
  });

const THERE = ['here', 'player'];
const there = ({ seat, square }: { seat: number; square: number }): Roles => ({ player: seat, here: square });
const whereTheyAre = (game: Bout, seat: number): Roles => ({ player: seat, here: whereIs(game, seat) });
const WOUNDS = ['amount', ...HARM];
const wounds = ({ seat, square, cause, wounds }: Triggers['hurt'], game: Bout): Roles =>
  harmRoles(game, seat, square, cause, wounds);

/** To a rule, the plate that a fighter enters with is a plate like any other. */
export const plainCard = (card: Card): Card => (card === SPAWN_PLATE ? 'plate' : card);
const withCard = ({ seat, card }: Triggers['cardGained'], game: Bout): Roles => ({
  ...whereTheyAre(game, seat),
  card: plainCard(card),
});

const WAYS = {
  walking: msg('on foot'),
  vault: msg('by a vault'),
  push: msg('by being pushed'),
  teleport: msg('by a teleport or a blink'),
};
type WayIn = keyof typeof WAYS;
const WAY_OF: Readonly<Record<Arrival, WayIn | undefined>> = {
  ...{ spawn: undefined, step: 'walking', carry: 'walking' },
  ...{ vault: 'vault', push: 'push', teleport: 'teleport', blink: 'teleport' },
};

function arrival(id: string, says: string, about: Text, hook: 'entered' | 'arrived'): Word {
  return word({
    id,
    kind: 'moment',
    says: `${says}{by, select, none {} other { {by}}}`,
    about,
    gives: THERE,
    blanks: { by: blank.optional(blank.pick(msg('way'), WAYS)) },
    make:
      ({ by }, site) =>
      (reaction) => {
        const counts = (how: Arrival): boolean => by === undefined || WAY_OF[how] === by;
        site.parts.on(hook, (args, rule) => counts(args.how) && reaction.run(rule, there(args)));
        foreseeEntering(site, reaction, counts, hook === 'arrived');
        if (counts('step')) hintOnEntering(site, reaction);
      },
  });
}

function action(id: string, says: string, type: string): Word {
  return moment({
    ...{ id, says, gives: THERE, hook: 'acted' },
    roles: (args, game) => args.type === type && whereTheyAre(game, args.seat),
    foresee: (site, reaction) => foreseeAction(site, reaction, type),
  });
}

function deed(id: string, says: string, type: Exclude<Deed['type'], 'frag'>): Word {
  return moment({
    ...{ id, says, gives: THERE, hook: 'scored' },
    roles: (done, game) => done.type === type && whereTheyAre(game, done.seat),
  });
}

export function hitRoles({ shot, target, hit, rolled }: Triggers['landed'], game: Bout): Roles | false {
  const victim = seatAt(game, target);
  return (
    hit && victim !== undefined && Object.assign(shotRoles(game, shot, target, victim), { 'accuracy-roll': rolled })
  );
}

export function burstRoles({ square, cause: { source, by } }: Triggers['burst'], game: Bout): Roles {
  return shotRoles(game, { gun: source, seat: by }, square);
}

const FIGHTING: readonly Word[] = [
  moment({
    id: 'kills',
    says: 'a fighter frags an enemy',
    about: msg(
      '“The fighter” is the attacker. The condition is asked while the victim still has their square and cards.',
    ),
    gives: ['source', 'weapon', 'here', 'player', 'victim', 'attacker'],
    hook: 'downed',
    roles: (frag, game) =>
      relationIn(game, frag) === 'opponent' &&
      Object.assign(harmRoles(game, frag.seat, frag.square, frag), {
        player: frag.by ?? undefined,
      }),
    foresee: (site, reaction) => foreseeHarm(site, reaction, 'kills'),
  }),
  moment({
    id: 'dies',
    says: 'a fighter is fragged',
    about: msg('The condition is asked while they still have their square and cards. The effects find them gone.'),
    gives: HARM,
    hook: 'downed',
    roles: (frag, game) => harmRoles(game, frag.seat, frag.square, frag),
    foresee: (site, reaction) => foreseeHarm(site, reaction, 'dies'),
  }),
  moment({
    id: 'is-wounded',
    says: 'a fighter takes some wounds',
    about: msg('Those that plates and medkits cancel do not count. Those that frag do.'),
    gives: WOUNDS,
    hook: 'hurt',
    roles: wounds,
    foresee: (site, reaction) => foreseeHarm(site, reaction, 'is-wounded'),
  }),
  moment({
    id: 'attacks',
    says: 'a fighter fires',
    about: msg('Before the accuracy roll. The victim is whoever stands on the square that is aimed at.'),
    gives: ['here', 'victim', ...SHOT],
    hook: 'attacked',
    roles: ({ seat, gun, targets: [target] }, game) =>
      shotRoles(game, { gun, seat }, target, target === undefined ? undefined : seatAt(game, target)),
    foresee: (site, reaction) => foreseeShot(site, reaction, 'attacks'),
  }),
  moment({
    id: 'hits',
    says: 'a shot hits a fighter',
    about: msg('Even if it deals no wound. The effects follow its damage. “The fighter” is the attacker.'),
    gives: ['accuracy-roll', 'here', ...SHOT, 'victim'],
    hook: 'landed',
    roles: hitRoles,
    foresee: (site, reaction) => foreseeShot(site, reaction, 'hits'),
  }),
  moment({
    id: 'misses',
    says: 'a shot misses',
    gives: ['here', 'victim', ...SHOT],
    hook: 'landed',
    roles: ({ shot, target, hit }, game) => !hit && shotRoles(game, shot, target, seatAt(game, target)),
    foresee: (site, reaction) => foreseeShot(site, reaction, 'misses'),
  }),
  moment({
    id: 'bursts',
    says: 'a blast goes off',
    about: msg('A weapon’s, a barrel’s or a rule’s, once it has dealt its wounds.'),
    gives: ['radius', 'here', ...SHOT],
    hook: 'burst',
    roles: burstRoles,
    foresee: (site, reaction) => foreseeShot(site, reaction, 'bursts'),
  }),
  moment({
    id: 'heals',
    says: 'a fighter regains some health',
    gives: ['amount', ...THERE],
    hook: 'healed',
    roles: ({ seat, healing }, game) => ({ ...whereTheyAre(game, seat), amount: healing.health + healing.speed }),
  }),
  action('overheats', 'a fighter overheats', 'overheat'),
  action('shoves', 'a fighter shoves another', 'shove'),
  threat({
    id: 'would-die',
    says: 'a fighter would be fragged',
    about: msg('They stay where they are, with at least 1 health.'),
    gives: HARM,
    hook: 'dying',
    roles: wounds,
    foresee: (site, reaction) => foreseeHarm(site, reaction, 'would-die'),
  }),
  threat({
    id: 'would-be-wounded',
    says: 'a fighter would take some wounds',
    about: msg('Before they spend any plate or medkit.'),
    gives: WOUNDS,
    hook: 'wounding',
    roles: wounds,
    foresee: (site, reaction) => foreseeHarm(site, reaction, 'would-be-wounded'),
  }),
];

const MOVING: readonly Word[] = [
  arrival('enters', 'a fighter enters a square', msg('Even in passing, and before its hazards strike.'), 'entered'),
  arrival('arrives', 'a fighter ends a move', msg('Each time that they come to rest on a square.'), 'arrived'),
  moment({ id: 'spawns', says: 'a fighter spawns', gives: THERE, hook: 'spawned', roles: there }),
  threat({
    id: 'would-be-pushed',
    says: 'a fighter would be pushed',
    gives: ['here', 'attacker', 'player', 'victim'],
    hook: 'pushing',
    roles: ({ seat, square, by }) => ({ player: seat, victim: seat, here: square, attacker: by ?? undefined }),
  }),
];

const CARDS: readonly Word[] = [
  moment({
    id: 'searches',
    says: 'a fighter opens a crate',
    gives: THERE,
    hook: 'searched',
    roles: there,
    foresee: (site, reaction) => foreseeAction(site, reaction, 'open-crate'),
  }),
  moment({
    id: 'gains-card',
    says: 'a fighter gains a card',
    gives: ['card', ...THERE],
    hook: 'cardGained',
    roles: withCard,
    foresee: (site, reaction) => foreseeAction(site, reaction, 'take'),
  }),
  moment({
    id: 'spends-card',
    says: 'a fighter spends a piece of gear',
    about: msg('By playing it, loading it or cancelling wounds with it. The effects come before a blink or a step.'),
    gives: ['card', ...THERE],
    hook: 'cardSpent',
    roles: withCard,
    foresee: (site, reaction) => foreseeAction(site, reaction, 'gear'),
  }),
  moment({
    id: 'runs-dry',
    says: 'a fighter spends the last ammo of a weapon',
    about: msg('The effects come before its shot.'),
    gives: ['weapon', ...THERE],
    hook: 'weaponUsed',
    roles: ({ seat, card, ammo }, game) => ammo === 0 && { ...whereTheyAre(game, seat), weapon: card },
    foresee: (site, reaction) => foreseeAction(site, reaction, 'last-shot'),
  }),
];

function flagTaken(id: string, says: string, isOwn: boolean): Word {
  return moment({
    ...{ id, says, gives: THERE, hook: 'flagTaken' },
    roles: ({ seat, flag }, game) => (flag.team === fighterOf(game, seat).team) === isOwn && whereTheyAre(game, seat),
  });
}

const SCORING: readonly Word[] = [
  flagTaken('takes-flag', 'a fighter picks up the other team’s flag', false),
  flagTaken('takes-own-flag', 'a fighter picks up their own team’s flag', true),
  deed('captures-flag', 'a fighter captures a flag', 'capture'),
  deed('recovers-flag', 'a fighter brings their own flag home', 'recovery'),
  deed('holds-point', 'a fighter holds a control point as a round ends', 'hold'),
];

const POUR: readonly Word[] = [
  moment({ id: 'tide-starts', says: 'the pour is about to strike', gives: [], hook: 'tideBegan', roles: () => ({}) }),
  moment({ id: 'tide-ends', says: 'the pour has struck', gives: [], hook: 'tideEnded', roles: () => ({}) }),
  action('pulls-lever', 'a fighter pulls a lever', 'pull-lever'),
];

export const MOMENTS: readonly Word[] = [
  ...under(msg('Fighting'), FIGHTING),
  ...under(msg('Moving'), MOVING),
  ...under(msg('Cards'), CARDS),
  ...under(msg('Scores and flags'), SCORING),
  ...under(msg('The arena'), POUR),
];
