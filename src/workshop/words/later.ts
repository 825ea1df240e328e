// Effects that put others off.
import { msg, must, type Text } from '../../kernel/index.ts';
import type { Block } from '../engine/effects.ts';
import { envOf, type Context, type Env, type PutOff } from '../engine/env.ts';
import type { Outlook } from '../engine/forecast.ts';
import { blank, type PickBlank } from '../language/blanks.ts';
import type { Setting } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import type { Word } from '../language/word.ts';
import { word, type AnyGame } from './common.ts';

const then = blank.effects(msg('effect'));

const LATER = {
  tide: { says: msg('at the next {tide}'), hook: 'tideBegan' },
  'round-end': { says: msg('when this round ends'), hook: 'roundEnded' },
  'round-start': { says: msg('when the next round starts'), hook: 'roundBegan' },
} as const;
type Later = keyof typeof LATER;

function laterBlank({ tide = msg('tide') }: Setting): PickBlank<Later> {
  const moments = Object.entries(LATER).map(([id, { says }]) => [id, { ...says, params: { tide } }]);
  return blank.pick(msg('moment'), Object.fromEntries(moments) as Record<Later, Text>);
}

function putOff({ rule }: Env<AnyGame>, waiting: PutOff): void {
  const later = (rule.state.later ??= []);
  if (later.length < RULE_LIMITS.later) later.push(waiting);
}

function takeUp(rule: Context<AnyGame>, effects: Block<AnyGame>, isDue: (each: PutOff) => boolean): void {
  const { later = [] } = rule.state;
  const due = later.filter(isDue);
  if (due.length === 0) return;
  rule.state.later = later.filter((each) => !isDue(each));
  effects.startEach(due.map(({ roles }) => envOf(rule, roles)));
}

function foreseen(env: Env<AnyGame>, when: Text, effects: Block<AnyGame>): Outlook[] {
  return effects
    .foresee(env, true)
    .map((each) => ({ ...each, text: msg('{when}, {then}', { when, then: each.text }) }));
}

export const laterWords = (setting: Setting): readonly Word[] => [
  word({
    id: 'later',
    called: msg('later, …'),
    kind: 'effect',
    says: '{when}, {then}',
    compound: true,
    blanks: { when: laterBlank(setting), then },
    make({ when, then }, { parts, at }) {
      const [{ hook }, says] = [LATER[when], laterBlank(setting).values[when]];
      parts.on(hook, (_args, rule) => takeUp(rule, then, (each) => each.at === at));
      return {
        instant: true,
        run: (env) => putOff(env, { at, roles: env.roles }),
        foresee: (env) => foreseen(env, says, then),
      };
    },
  }),
  word({
    id: 'next-turn',
    kind: 'effect',
    says: 'when the next turn of {who} starts, {then}',
    about: msg('Use it to end something that lasts until then. A turn that has already begun does not count.'),
    compound: true,
    blanks: { who: blank.term('player', setting.nouns.player.one), then },
    make({ who, then }, { parts, at }) {
      const turnOf = must(setting.periods.turn, 'the period of a turn').of;
      parts.on('turnBegan', ({ seat }, rule) =>
        takeUp(
          rule,
          then,
          (each) => each.at === at && each.awaits?.seat === seat && each.awaits.turn !== turnOf(rule.game),
        ),
      );
      return {
        instant: true,
        run(env) {
          const seat = who(env);
          if (seat !== undefined) putOff(env, { at, roles: env.roles, awaits: { seat, turn: turnOf(env.game) } });
        },
        foresee(env) {
          const seat = who(env);
          if (seat === undefined) return [];
          return foreseen(env, msg('when {name}’s next turn starts', { name: env.game.name(seat) }), then);
        },
      };
    },
  }),
];
