import {
  BASE,
  findMode,
  findRule,
  fitsMode,
  InputError,
  selectRules,
  type GameDefinition,
  type RuleInfo,
  type SetupRequest,
} from '../kernel/index.ts';
import { isBase, rulesFor } from './contrast.ts';
import { probeFor } from './probes/index.ts';

/** The modes that a rule fits, among those that the request leaves open. */
export function modesFor({ modes }: GameDefinition, request: SetupRequest, rule: RuleInfo): string[] {
  const count = request.seats?.length;
  return (request.mode === undefined ? modes : [findMode(modes, request.mode)])
    .filter(
      ({ id, seats }) => fitsMode(rule, id) && (count === undefined || (count >= seats.min && count <= seats.max)),
    )
    .map(({ id }) => id);
}

/** The request, moved to a mode and a map where the rule can come up. What it names itself is kept. */
export async function suitedTo(definition: GameDefinition, request: SetupRequest, name: string): Promise<SetupRequest> {
  const rules = rulesFor(definition, request, name, ...Object.keys(request.options ?? {}));
  // Options for a rule of another mode are for that rule's own turn in a sweep.
  const optionsIn = (mode: string | undefined): SetupRequest['options'] => {
    const { id: played } = findMode(definition.modes, mode);
    const entries = Object.entries(request.options ?? {});
    return Object.fromEntries(entries.filter(([id]) => id === BASE || fitsMode(findRule(rules, id), played)));
  };
  if (isBase(name)) return { ...request, options: optionsIn(request.mode) };
  const rule = findRule(rules, name);
  const modes = modesFor(definition, request, rule);
  const suited = request.settings?.map === undefined ? (await probeFor(definition.id))?.suit?.(rule, modes) : undefined;
  const mode = request.mode ?? suited?.mode ?? modes[0];
  return { ...request, mode, options: optionsIn(mode), settings: { ...suited?.settings, ...request.settings } };
}

/** The rules that a sweep compares: those that the request has on, in any mode that it leaves open, and its tweaks. */
export function sweptRules(definition: GameDefinition, request: SetupRequest): string[] {
  const { id: mode } = findMode(definition.modes, request.mode);
  // A map is made for its modes, so with one named the sweep stays in one mode.
  const open = request.settings?.map === undefined ? request : { ...request, mode };
  const rules = rulesFor(definition, request);
  const ids =
    (request.rules ?? 'all') === 'all'
      ? rules.filter((rule) => modesFor(definition, open, rule).length > 0).map(({ id }) => id)
      : Object.keys(selectRules(rules, mode, request.rules));
  if (Object.keys(request.options?.[BASE] ?? {}).length > 0) ids.push(BASE);
  if (ids.length === 0) throw new InputError('There is nothing to sweep: no house rule is on.');
  return ids;
}
