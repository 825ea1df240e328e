import { defineDialect, GameWorkshop } from '../../../workshop/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { setting } from './setting.ts';
import { WORDS } from './words.ts';

export const workshop: GameWorkshop<Brinelock> = new GameWorkshop(defineDialect(setting, WORDS), []);
