// Who and what a clause is about.
import { msg, type Seat } from '../../../../kernel/index.ts';
import { blank, role, type Roles, type Word } from '../../../../workshop/index.ts';
import type { Square } from '../../arena/index.ts';
import { oncePerBoard } from '../../base/board/board.ts';
import type { Bout } from '../../base/kit.ts';
import type { Cause } from '../../base/terms.ts';
import type { Card, Gun, Source } from '../../content/content.ts';
import { word } from './common.ts';

/** The kind of source that a rule's own wounds have. */
export const HOUSE_RULE = 'house-rule';

const weaponsByKind = oncePerBoard(
  ({ derived: { weapons } }) =>
    new Map(Object.entries(weapons).flatMap(([id, { kind, card }]) => (card ? [] : [[kind, id] as const]))),
);

const weaponIn = (game: Bout, { card, kind }: Source): Card | undefined => card ?? weaponsByKind(game).get(kind);

/** What `harmRoles` gives. No word stands for `source`: conditions ask about it. */
export const HARM: readonly string[] = ['source', 'weapon', 'here', 'attacker', 'player', 'victim'];

/** The roles in some harm to a fighter. Nobody is their own attacker. */
export function harmRoles(game: Bout, seat: Seat, here: Square | undefined, cause: Cause, amount?: number): Roles {
  const { source, by } = cause;
  return {
    player: seat,
    victim: seat,
    attacker: by === seat ? undefined : (by ?? undefined),
    here,
    amount,
    weapon: weaponIn(game, source),
    source: source.kind,
    radius: source.blast,
    hot: source.hot ? 1 : undefined,
  };
}

interface Firing {
  readonly gun: Source & Pick<Gun, 'alwaysHits'>;
  readonly seat: Seat | null;
}

export const SHOT: readonly string[] = ['source', 'weapon', 'attacker', 'player'];

/** The roles in a shot, and in its target if it has one yet. A gun with no operator has no fighter. */
export function shotRoles(game: Bout, { gun, seat }: Firing, here?: Square, victim?: Seat): Roles {
  const player = seat ?? undefined;
  return {
    player,
    attacker: player,
    victim,
    here,
    weapon: weaponIn(game, gun),
    source: gun.kind,
    radius: gun.blast,
    hot: gun.hot ? 1 : undefined,
    sure: gun.alwaysHits ? 1 : undefined,
  };
}

const SOURCES = {
  weapon: msg('a carried weapon'),
  blast: msg('a blast'),
  barrel: msg('a barrel'),
  'mine-dropper': msg('a mine'),
  acid: msg('acid'),
  lava: msg('lava'),
  fall: msg('a fall'),
  overheat: msg('overheating'),
  laser: msg('a laser'),
  'field-weapon': msg('a field weapon'),
  'automatic-weapon': msg('an automatic weapon'),
  'hot-rounds': msg('hot rounds'),
  [HOUSE_RULE]: msg('a rule’s own effect'),
};

function comesFrom(roles: Roles, source: keyof typeof SOURCES): boolean {
  if (source === 'weapon') return roles.weapon !== undefined;
  if (source === 'blast') return roles.radius !== undefined;
  return source === 'hot-rounds' ? roles.hot === 1 : roles.source === source;
}

export const ROLES: readonly Word[] = [
  role('victim', 'player', 'the victim'),
  {
    ...role('attacker', 'player', 'the attacker'),
    about: msg('There is none for harm that is a fighter’s own doing.'),
  },
  { ...role('here', 'place', 'this square'), about: msg('Where it happens, or what is aimed at.') },
  // A preview cannot know it before the dice are rolled.
  { ...role('amount', 'number', 'that amount'), sight: 'play' },
  {
    ...role('accuracy-roll', 'number', 'the accuracy roll'),
    sight: 'play',
    about: msg('It is 0 for a weapon that always hits.'),
  },
  role('card', 'card', 'the card'),
  role('weapon', 'card', 'the weapon'),
  word({
    id: 'harm-from',
    kind: 'condition',
    says: 'the harm comes from {source}',
    needs: ['source'],
    blanks: { source: blank.many(blank.pick(msg('source'), SOURCES), 'or') },
    make:
      ({ source }) =>
      ({ roles }) =>
        source.some((each) => comesFrom(roles, each)),
  }),
];
