import { capitalised, msg, must, term, type Text } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { seatAt } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { BoutPreview } from '../preview.ts';
import type { Volley } from '../terms.ts';
import { targetName } from '../wording.ts';
import { chanceToHit, flightOf } from './aim.ts';
import { blastDiceOn, coverOf, damageDiceAt } from './blows.ts';
import { forecast } from './forecast.ts';

/** The preview of an attack that is aimed at a square: by default, at its last target. */
export function describeVolley(
  game: Bout,
  volley: Volley,
  at: Square = must(volley.targets.at(-1)),
): BoutPreview<Text> {
  const { shot } = volley;
  const { gun, accuracy } = shot;
  const { distance, line } = flightOf(game, shot, at);
  const bursting = gun.blast ? gun : game.world.barrels.includes(at) ? game.derived.barrel : undefined;
  const cover = seatAt(game, at) === undefined ? [] : coverOf(game, shot, at);
  const notes = [
    distance > 0 &&
      !gun.alwaysHits &&
      msg('{accuracy, plural, one {# accuracy die} other {# accuracy dice}} against distance {distance}.', {
        accuracy,
        distance,
      }),
    msg('{dice, plural, one {# damage die} other {# damage dice}}{hot, select, true {, with hot rounds} other {}}.', {
      dice: damageDiceAt(gun, distance),
      hot: gun.hot === true,
    }),
    cover.length > 0 &&
      msg('Cover from {kinds}: {dice, plural, one {# more health die} other {# more health dice}}.', {
        kinds: cover.map((kind) => msg('{kind, select, window {a window} mount {a mount} other {a {kind}}}', { kind })),
        dice: cover.length,
      }),
    gun.slows === true && msg('Its wounds lower speed, not health.'),
  ];
  const name = term(gun.name);
  return {
    label:
      gun.aim === 'self'
        ? msg('Set off the {name}', { name })
        : msg('Fire the {name} at {target}', { name, target: targetName(game, at) }),
    at,
    tool: capitalised(name),
    chance: chanceToHit(shot, distance),
    line,
    area: bursting && game.derived.squares.filter((square) => blastDiceOn(game, bursting, at, square) > 0),
    victims: forecast(game, volley),
    notes: notes.filter((note) => note !== false),
  };
}
