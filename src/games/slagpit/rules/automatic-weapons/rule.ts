import {
  capitalised,
  defineRule,
  done,
  given,
  msg,
  must,
  option,
  roll,
  term,
  type FrameKind,
  type Option,
  type Rule,
} from '../../../../kernel/vocabulary.ts';
import {
  canTarget,
  chanceToHit,
  inArc,
  makeGun,
  oncePerBoard,
  placeName,
  shoot,
  slagpit,
  withMountCover,
  type Arena,
  type AutomaticKind,
  type Bout,
  type Hint,
  type Shot,
  type Slagpit,
  type Square,
} from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import { scene } from './scene.ts';

const ID = 'automatic-weapons';

export type AutomaticWeaponsOptions = Readonly<Record<`${AutomaticKind}${'Accuracy' | 'Dice' | 'Range'}`, number>>;

export interface AutomaticFigures {
  readonly accuracy: number;
  readonly dice: number;
  readonly range: number;
}

const DEFAULTS: Readonly<Record<AutomaticKind, AutomaticFigures>> = {
  sentry: { accuracy: 2, dice: 3, range: 8 },
  flamer: { accuracy: 3, dice: 4, range: 3 },
  marksman: { accuracy: 3, dice: 2, range: 14 },
};

const OPTIONS = Object.fromEntries(
  Object.entries(DEFAULTS).flatMap(([kind, { accuracy, dice, range }]) => [
    [`${kind}Accuracy`, option.integer(`${capitalised(kind)}: accuracy dice`, accuracy, 1, 6)],
    [`${kind}Dice`, option.integer(`${capitalised(kind)}: damage dice`, dice, 1, 12)],
    [`${kind}Range`, option.integer(`${capitalised(kind)}: range`, range, 1, 36)],
  ]),
) as Record<keyof AutomaticWeaponsOptions, Option<number>>;

/** The figures of every kind of automatic weapon, under the rule's options or its defaults. */
export function automaticFigures(options?: AutomaticWeaponsOptions): Readonly<Record<AutomaticKind, AutomaticFigures>> {
  if (!options) return DEFAULTS;
  const of = (kind: AutomaticKind) => ({
    accuracy: options[`${kind}Accuracy`],
    dice: options[`${kind}Dice`],
    range: options[`${kind}Range`],
  });
  return { sentry: of('sentry'), flamer: of('flamer'), marksman: of('marksman') };
}

/** A gun's shot, and the squares in its range and arc. Neither ever changes. */
interface Watch {
  readonly shot: Shot;
  readonly covered: ReadonlySet<Square>;
}

const watchesOf: (game: Bout) => readonly Watch[] = oncePerBoard((game) => {
  const board = game.derived;
  const watchOf = ({ kind, body, facing }: Arena['automaticWeapons'][number]): Watch => {
    const { accuracy, dice, range } = automaticFigures(game.rule(automaticWeapons).options)[kind];
    const gun = makeGun({ kind: 'automatic-weapon', name: kind, rule: ID, dice, range });
    const covers = (square: Square) =>
      square !== body && board.distance(body, square) <= range && inArc(game.content.arena, body, square, facing);
    return { shot: { gun, seat: null, from: body, accuracy }, covered: new Set(board.squares.filter(covers)) };
  };
  // They fire in reading order, however the map lists them.
  return game.content.arena.automaticWeapons.toSorted((a, b) => a.body - b.body).map(watchOf);
});

/** The squares of the nearest fighters that a gun can shoot at. */
function nearestTo(game: Bout, { shot, covered }: Watch): Square[] {
  const squares: Square[] = [];
  for (const { square } of game.world.fighters)
    if (square !== null && covered.has(square) && canTarget(game, shot, square)) squares.push(square);
  if (squares.length < 2) return squares;
  const least = Math.min(...squares.map((square) => game.derived.distance(shot.from, square)));
  return squares.filter((square) => game.derived.distance(shot.from, square) === least);
}

/** Has the first gun from this one on that has a target fire. Each aims only when those before it have fired. */
function fireFrom(game: Bout, first: number): void {
  const gun = watchesOf(game).findIndex((watch, index) => index >= first && nearestTo(game, watch).length > 0);
  if (gun >= 0) game.push(firing({ gun }));
}

const firing: FrameKind<{ gun: number }> = slagpit
  .frame<{ gun: number }>('automatic-fire')
  .step('aim', (game, { gun }) => {
    const names = nearestTo(game, must(watchesOf(game)[gun])).map((square) => placeName(game, square));
    if (names.length === 0) return done;
    return names.length === 1 ? given(names) : roll({ id: 'target', faces: names }, 1, { label: msg('the target') });
  })
  .step('fire', (game, { gun }, names) => {
    const watch = must(watchesOf(game)[gun]);
    const targets = nearestTo(game, watch).filter((square) => names.includes(placeName(game, square)));
    return shoot({ shot: game.modify('shot', watch.shot, undefined), targets });
  })
  .step('next', (game, { gun }) => fireFrom(game, gun + 1));

/** What it costs to stop under each gun, in wounds to expect over a round. Barrels are taken to be gone. */
const warningsOf = oncePerBoard((game): Hint[] => {
  const board = game.derived;
  return watchesOf(game).map(({ shot, covered }) => {
    const squares = [...covered].filter((square) => board.sight.plain.between(shot.from, square, []).clear);
    const chance = chanceToHit(shot, Math.ceil((shot.gun.range ?? 0) / 2));
    return { type: 'stand', squares, worth: -chance * Math.max(0.5, shot.gun.dice - 1.5) * 2 };
  });
});

export const automaticWeapons: Rule<Slagpit, AutomaticWeaponsOptions> = defineRule(slagpit, {
  id: ID,
  title: 'Automatic weapons',
  text: msg(
    'These guns need no operator and never turn. At the end of every turn, each takes one shot at the nearest fighter. A shot through one gives its target one more health die.',
  ),
  credit: CREDITS.mantuano,
  sourceHeading: 'Automatic Weapons; Automatic Weapon Counters',
  rulings: [
    msg(
      'The guns fire in reading order of the map. Each picks the nearest of the fighters in its range, its 90° arc and its sight, all taken from its body. A die breaks a tie.',
    ),
    msg('Nobody is credited when one of these guns frags a fighter.'),
    msg('The figures of the sentry, the flamer and the marksman are ours, and each is an option.'),
  ],
  features: ['automatic-weapons'],
  options: OPTIONS,
  modify: {
    bolted: (bolted, { square }, { game }) =>
      bolted || game.content.arena.automaticWeapons.some(({ body }) => body === square),
    cover: (cover, args, { game }) => withMountCover(game, cover, args, game.content.arena.automaticWeapons),
  },
  on: { turnEnding: (_args, { game }) => fireFrom(game, 0) },
  frames: [firing],
  view: ({ game, options }) => ({
    guns: game.content.arena.automaticWeapons.map(({ kind, body, facing }) => {
      const { accuracy, dice, range } = automaticFigures(options)[kind];
      const text = msg(
        'Accuracy {accuracy}, {dice, plural, one {# damage die} other {# damage dice}}, range {range}. It fires at the end of every turn.',
        { accuracy, dice, range },
      );
      return { body, from: body, facing, arcs: 1, range, name: capitalised(term(kind)), text };
    }),
  }),
  hints: ({ game }) => warningsOf(game),
  scene,
  table: {
    page: 'guns',
    figure: {
      caption: 'The gun takes one shot at Blue, the nearest fighter in its arc.',
      // prettier-ignore
      plan: [
        '+---+---+---+---+',
        '| .   .   .   . |',
        '+   +   +   +   +',
        '| .   .   .   . |',
        '+---+---+---+---+',
      ],
      automaticWeapons: [{ kind: 'sentry', body: 'A1', facing: 'east' }],
      red: 'D2',
      blue: 'C1',
      arrows: ['A1 shot C1'],
    },
  },
});
