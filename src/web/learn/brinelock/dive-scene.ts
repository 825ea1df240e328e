import { brinelockGame } from '../../../games/brinelock/index.ts';
import { scene, type SceneSpec } from '../../../games/brinelock/scene.ts';
import type { Brinelock } from '../../../games/brinelock/types.ts';
import { must } from '../../../kernel/index.ts';
import type { ChoicePattern } from '../../../kernel/testing/stage.ts';
import type { Scene } from '../script.ts';

export type DiveScene = Scene<Brinelock>;

/** The rooms that a scene calls `here` and `next`. */
export const HERE = 4;
export const NEXT = 5;

const HAND = ['rest', 'buzzer', 'salvage', 'ping', 'plotted-route'];
const PAY: ChoicePattern = { type: 'pay' };

/** An action, and a cost of up to two cards. */
export function paid(action: ChoicePattern): ChoicePattern[] {
  return [action, PAY, PAY];
}

/** Passes, keeping every card. For a lone crew member the tide follows. */
export const PASS: readonly ChoicePattern[] = [{ type: 'pass' }, { type: 'keep-hand' }];

type Moment = Omit<SceneSpec, 'rules'>;

interface Script extends Moment, Omit<Scene, 'stage'> {
  /** What must differ with the rule off, such as a die that only the rule rolls. */
  readonly without?: Moment;
}

/** Without its rule, a scene still has the rules that that one needs. */
export function diveScene(id: string, script: Script): DiveScene {
  const { needs } = must(brinelockGame.rules.find((rule) => rule.id === id));
  return {
    ...script,
    stage(on) {
      const rules = brinelockGame.rules.filter((rule) => needs.includes(rule.id) || (on && rule.id === id));
      const moment: Moment = on ? script : { ...script, ...script.without };
      const crew = (moment.crew ?? [{}]).map((member) => ({ hand: HAND, ...member }));
      return scene({ ...moment, crew, rules });
    },
  };
}
