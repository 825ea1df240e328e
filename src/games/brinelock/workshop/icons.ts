import { term, type Text } from '../../../kernel/index.ts';

const NAMES =
  'star air alarm ammo battery bolt bomb book bottle box clover coin corpse dice egg eye fins flame flamethrower ' +
  'footsteps gem ghost gun hammer harpoon hazard heart helmet hood hourglass key knife lamp map mask medicine noise ' +
  'radio shield skull slime sonar spanner syringe target tentacles trap turret valve waves';

/** The pictures that an author may pick. Screens and the printed kit know each by its name. */
export const ICONS: Readonly<Record<string, Text>> = Object.fromEntries(
  NAMES.split(' ').map((name) => [name, term(name)]),
);
