import { defineDialect, GameWorkshop } from '../../../workshop/index.ts';
import type { Slagpit } from '../base/kit.ts';
import { GALLERY } from './gallery/index.ts';
import { setting } from './setting.ts';
import { WORDS } from './words/index.ts';

export const workshop: GameWorkshop<Slagpit> = new GameWorkshop<Slagpit>(() => defineDialect(setting, WORDS), GALLERY);
