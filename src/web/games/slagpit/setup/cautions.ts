import { featuresOf, MODES, type Arena, type Mode } from '../../../../games/slagpit/arena/index.ts';
import { ARENAS, DEFAULT_ARENA, isArenaId } from '../../../../games/slagpit/arenas/index.ts';
import type { Settings } from '../../../../games/slagpit/content/request.ts';
import { fitsMode, withOwnRules, type GameDefinition } from '../../../../kernel/index.ts';
import { caption, t } from '../../../app/language.ts';
import { effectiveChoice, tickedIn } from '../../../rules/choice.ts';
import type { Caution, Draft } from '../../screen.ts';

/** More names than this would crowd a phone. */
const MOST_NAMED = 3;

export const modeOf = (draft: Draft): Mode => MODES.find((mode) => mode === draft.mode) ?? MODES[0];

/** The arena that a draft plays on: a built-in one's id, or a whole one. */
export function mapOf(draft: Draft): string | Arena {
  const { map = DEFAULT_ARENA[modeOf(draft)] }: Settings = draft.settings;
  return map;
}

/** Where a draft and its arena are at odds, though the bout could be played. */
export function cautions(definition: GameDefinition, draft: Draft): Caution[] {
  const map = mapOf(draft);
  // Built-in arenas are made to be played under any rules, and their pictures show what is left.
  if (typeof map === 'string') return isArenaId(map) ? crowding(ARENAS[map], draft) : [];
  return [...crowding(map, draft), ...switchedOff(definition, map, draft)];
}

function crowding(arena: Arena, draft: Draft): Caution[] {
  const count = draft.seats.length;
  const suits = ({ fighters }: Arena): boolean => count >= fighters.min && count <= fighters.max;
  if (suits(arena)) return [];
  const [map, better] =
    Object.entries(ARENAS).find(([, other]) => suits(other) && other.modes.includes(modeOf(draft))) ?? [];
  return [
    {
      text: t('{name} is for {fighters}, not {count}.', {
        name: caption(arena.name),
        fighters: fightersOf(arena),
        count,
      }),
      remedy: better && {
        label: t('Use {name}', { name: caption(better.name) }),
        draft: { ...draft, settings: { ...draft.settings, map } },
      },
    },
  ];
}

export const fightersOf = ({ fighters: { min, max } }: Arena): string =>
  min === max
    ? t('{max, plural, one {# fighter} other {# fighters}}', { max })
    : t('{min} to {max, plural, one {# fighter} other {# fighters}}', { min, max });

function switchedOff(definition: GameDefinition, arena: Arena, draft: Draft): Caution[] {
  const { rules } = withOwnRules(definition, draft.own);
  const on = effectiveChoice(definition, draft.mode, draft).rules;
  const dead = featuresOf(arena).filter(
    (feature) => !rules.some(({ id, features }) => on.includes(id) && features.includes(feature)),
  );
  const wanted = rules.filter(
    (rule) => fitsMode(rule, draft.mode) && dead.some((feature) => rule.features.includes(feature)),
  );
  if (wanted.length === 0) return [];
  const names = wanted.map(({ title }) => title);
  const named =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), t('{count} more', { count: names.length - MOST_NAMED + 1 })]
      : names;
  return [
    {
      text: t('This arena uses rules that are switched off: {named}.', { named }),
      remedy: {
        label: t('Switch on'),
        draft: { ...draft, rules: [...tickedIn(definition, draft), ...wanted.map(({ id }) => id)] },
      },
    },
  ];
}
