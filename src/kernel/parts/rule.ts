import type { Rng } from '../data/rng.ts';
import type { Game } from '../engine/game.ts';
import type { Upgrade } from '../match/upgrade.ts';
import type { NumberValues } from '../setup/base-numbers.ts';
import type { Language } from '../text/language.ts';
import { term, type Param, type Params, type Text } from '../text/message.ts';
import { translated, unworded, worded, type HasMessages, type Worded, type Wordings } from '../text/worded.ts';
import type { Action } from './action.ts';
import type { AtTable } from './at-table.ts';
import type { Procedure } from './frame.ts';
import type { Kit } from './kit.ts';
import { inWords, type Option, type OptionsFor, type OptionValues } from './option.ts';
import type { Query } from './question.ts';
import { checkRuleSpec } from './rule-check.ts';
import { Origin, type Source } from './rule-fault.ts';
import { guarded } from './rule-guard.ts';
import type { RulePrint } from './rule-print.ts';
import type { RuleScene } from './rule-scene.ts';
import type { ArgsOf, GameTypes, Modifier, Seat, Trigger, ValueOf, Viewer } from './types.ts';

/** Something that a rule puts on the board. Screens draw it without knowing the rule. */
export interface Marker<Place = unknown, Words extends Text = string> {
  readonly place: Place;
  /** One to three characters. */
  readonly glyph: string;
  /** What it means, in a few words. */
  readonly label: Words;
  /** The name of a picture, which a screen shows in place of the glyph if it has it. */
  readonly icon?: string;
  /** A CSS colour, or the name of a colour that the game's screen knows. It is never the only signal. */
  readonly colour?: string;
  /** It is a state of the whole place, which a screen may tint, and not a token on it. */
  readonly fills?: boolean;
}

/** What a rule's code is given. A rule's frames and actions get it from `game.rule(theRule)`. */
export interface RuleContext<T extends GameTypes, Options = unknown, State = unknown> {
  readonly game: Game<T>;
  readonly options: Options;
  /** The rule's own state, to change in place. */
  readonly state: State;
  /** Counts the rule as fired. Changing a value, emitting, pushing and offering an action already do. */
  readonly fire: () => void;
}

/** A rule as its author wrote it in the workshop. The kernel only carries it. */
export interface RuleData {
  readonly id: string;
}

/** All that is said about a rule, as plain data. */
export interface RuleInfo extends HasMessages {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly text: string;
  readonly credit: string;
  /** The headings under which its authors published it, joined by "; ". */
  readonly sourceHeading: string;
  /** Points that the source leaves open, and how we decided them. */
  readonly rulings: readonly string[];
  readonly options: Readonly<Record<string, Option>>;
  /** The rules that it turns on with it. */
  readonly needs: readonly string[];
  /** The modes that it fits; all of them, if absent. */
  readonly modes?: readonly string[];
  /** The map features that it brings to life. */
  readonly features: readonly string[];
  /** What it is at a real table. Without this, the companion does not offer it. */
  readonly table?: Worded<AtTable>;
  readonly scene?: RuleScene;
  readonly print?: RulePrint;
  /** Whether a host has added it to its game. */
  readonly isPlugin?: boolean;
  /** What it was compiled from, if it is data. */
  readonly data?: RuleData;
  /** For a rule that is code, a data rule that plays like it with its default options. */
  readonly remix?: RuleData;
}

interface RuleCode<T extends GameTypes, Options, State> {
  /** Hooks run from the lowest priority to the highest, and then by id. It is 0 if absent. */
  readonly priority?: number;
  /** What the lab says beside a result that was measured with it on. */
  readonly caveat?: string;
  /** They apply to every view and event of a game that has it. */
  readonly wordings?: Wordings;
  /** The base numbers that it changes, by name. `valueOf` gives any as it stands without the rule. */
  numbers?(options: Options, valueOf: (name: string) => number): NumberValues;
  /** Makes its own state, a plain JSON object, once the world is made. */
  state?(game: Game<T>, options: Options): State;
  /** A modifier is pure and never rolls, since previews run it too. To change nothing it returns the very value. */
  readonly modify?: {
    readonly [M in Modifier<T>]?: (
      value: ValueOf<T, M>,
      args: ArgsOf<T, M>,
      rule: RuleContext<T, Options, State>,
    ) => ValueOf<T, M>;
  };
  /** A trigger may change the world, emit events and push work. */
  readonly on?: {
    readonly [H in Trigger<T>]?: (args: T['triggers'][H], rule: RuleContext<T, Options, State>) => void;
  };
  readonly actions?: readonly Action<T>[];
  /** Every frame and question that it defines. */
  readonly frames?: readonly (Procedure | Query)[];
  /** One for each change to the shape of its state or frames, oldest first. None is ever removed. */
  readonly upgrades?: readonly Upgrade[];
  /** What a viewer may see of its state; nothing, if absent. */
  view?(rule: RuleContext<T, Options, State>, viewer: Viewer): unknown;
  markers?(rule: RuleContext<T, Options, State>, viewer: Viewer): readonly Marker<T['place'], Text>[];
  /** Deals afresh, in place, what the seat cannot see of its state. It runs after the game's own `redeal`. */
  redeal?(rule: RuleContext<T, Options, State>, seat: Seat, rng: Rng): void;
  hints?(rule: RuleContext<T, Options, State>, seat: Seat): readonly T['hint'][];
}

export interface RuleSpec<T extends GameTypes, Options, State>
  extends
    Pick<RuleInfo, 'id' | 'title' | 'credit'>,
    Partial<Pick<RuleInfo, 'sourceHeading' | 'needs' | 'modes' | 'features' | 'data' | 'remix'>>,
    RuleCode<T, Options, State> {
  /**
   * As a message, it is given each option by name, and `mode`, which is `any` outside a game. So are the rulings. A rule
   * whose text is a plain string need know nothing of messages: its hooks are handed plain English too.
   */
  readonly text: Text;
  readonly rulings?: readonly Text[];
  readonly options?: OptionsFor<Options>;
  readonly table?: AtTable;
  /** The moment that "Try it" opens. */
  readonly scene?: RuleScene<T>;
  readonly print?: RulePrint<Text>;
}

declare const types: unique symbol;

/** A house rule. `Options` and `State` need naming only where its own frames or actions read them. */
export interface Rule<T extends GameTypes = GameTypes, Options = unknown, State = unknown> extends RuleInfo {
  readonly code: RuleCode<T, unknown, unknown>;
  readonly [types]?: { options: Options; state: State };
}

/** Makes a house rule. Throws an `InputError` for a field or a hook that does not exist. */
export function defineRule<T extends GameTypes, Options = unknown, State = unknown>(
  kit: Kit<T>,
  spec: RuleSpec<T, Options, State>,
): Rule<T, NoInfer<Options>, NoInfer<State>> {
  checkRuleSpec(spec, kit.hooks);
  const { id, title, text, credit, sourceHeading = '', rulings = [], needs = [], modes, features = [], table } = spec;
  const { scene, print, data, remix } = spec;
  const options = (spec.options ?? {}) as Rule['options'];
  const info = { id, game: kit.id, title, text, credit, sourceHeading, rulings, options, needs, modes, features };
  const origin = new Origin(id, new Error());
  const code = guarded(spec, origin, kit.hooks) as Rule<T>['code'];
  origins.set(code, origin);
  return { ...worded({ ...info, table, print }, paramsOf(options)), scene, data, remix, code };
}

const origins = new WeakMap<object, Origin>();

/** Tells the kernel the file that a rule is in, so that it can give the line of any mistake there. */
export function setSource<T extends GameTypes>({ code }: Rule<T>, source: Source): void {
  const origin = origins.get(code);
  if (origin) origin.source = source;
}

/** What a rule says with these options, and in this mode. */
export function describeRule<Info extends RuleInfo>(info: Info, values?: OptionValues, mode?: string): Info {
  return info.messages ? (worded(unworded(info), paramsOf(info.options, values, mode)) as Info) : info;
}

/** What a rule says, in another language. What it is made of stays as it is. */
export function translatedRule<Info extends RuleInfo>(info: Info, language: Language): Info {
  const { code, data, remix, ...said } = info as Info & Partial<Pick<Rule, 'code'>>;
  return { ...info, ...translated(said, language) };
}

function paramsOf(options: RuleInfo['options'], values: OptionValues = {}, mode = 'any'): Params {
  const params = Object.entries(options).map(([name, option]): [string, Param] => {
    const value = values[name] ?? option.default;
    if (typeof value !== 'object') return [name, value];
    return [name, value.length === 0 ? 'none' : value.map((each) => term(inWords(each)))];
  });
  return { mode, ...Object.fromEntries(params) };
}

export function infoOf<T extends GameTypes>({ code, ...info }: Rule<T>): RuleInfo {
  return info;
}
