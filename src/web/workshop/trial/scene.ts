import type { GameDefinition, Input } from '../../../kernel/index.ts';
import { Stage, type ChoicePattern } from '../../../kernel/testing/stage.ts';
import type { Moment, Position } from '../../../lab/moments/index.ts';
import type { Played } from '../../../workshop/inspector/index.ts';
import { inWords } from '../../app/language.ts';
import type { Scene } from '../../learn/script.ts';

/** A moment that was found, as if it had been prepared. */
export function sceneOf(definition: GameDefinition, moment: Moment): Scene {
  return {
    situation: inWords(moment.situation),
    on: inWords(moment.withIt),
    off: inWords(moment.without),
    moves: moment.moves.map(({ choice }) => choice as ChoicePattern),
    stage(on) {
      const { setup, state, lead } = on ? moment.on : moment.off;
      const stage = new Stage(definition, setup);
      if (state) stage.resume(state);
      for (const { seat, choice } of lead) stage.choose(choice as ChoicePattern, seat);
      return stage;
    },
  };
}

export function playedFrom({ setup, state, lead }: Position, inputs: readonly Input[]): Played {
  return {
    setup,
    state,
    inputs: [...lead.map((move) => ({ type: 'choose' as const, decision: 0, ...move })), ...inputs],
  };
}
