// Without a truce, the first to enter has nobody to shoot at, and is the only target of the next.
import { msg } from '../../../../kernel/index.ts';
import type { Bout } from '../kit.ts';
import type { Ban } from '../terms.ts';

const HOSTILE = ['shove', 'overheat', 'pull-lever'];

const NONE: readonly Ban[] = [];
const TRUCE: readonly Ban[] = [
  {
    why: msg('This round is a truce.'),
    covers: ({ type, traits }) => traits?.volley !== undefined || HOSTILE.includes(type),
  },
];

export const bansOfTruce = ({ world, content }: Bout): readonly Ban[] =>
  world.round > content.numbers.truceRounds ? NONE : TRUCE;
