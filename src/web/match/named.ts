import type { SetupRequest } from '../../kernel/index.ts';
import { t } from '../app/language.ts';

/** Gives each seat that has no name the one that its empty field shows, which the engine would write in English. */
export function named<Request extends Partial<SetupRequest>>(request: Request): Request {
  const seats = request.seats?.map((given, seat) => {
    const setup = typeof given === 'string' ? { player: given } : given;
    return setup.name?.trim() ? setup : { ...setup, name: t('Player {seat}', { seat: seat + 1 }) };
  });
  return seats ? { ...request, seats } : request;
}
