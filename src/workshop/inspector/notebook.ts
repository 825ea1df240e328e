import { capitalised, msg, type Asked, type Game, type Seat, type Text } from '../../kernel/index.ts';
import type { Env, Roles } from '../engine/env.ts';
import type { Watcher } from '../engine/site.ts';
import { nounOf } from '../language/dialect.ts';
import { innerOf, readsSecrets, type Outline } from './outline.ts';

/** One time that play considered a clause, or that the effects of an action or a card were done. */
export interface Occasion {
  readonly clause: number;
  readonly round: number;
  readonly roles: Roles;
  /** Those, by name. */
  readonly about: readonly Text[];
  /** Who may know of it; everyone, if absent. */
  readonly audience?: readonly Seat[];
  /** It was part of working out someone's choices. */
  readonly isListing: boolean;
  acts: boolean;
  /** What the terms of its condition came to, by their paths. */
  readonly values: Map<string, unknown>;
  /** Those in words. */
  readonly why: Text[];
  /** What it then did. */
  readonly did: Text[];
}

/** How far back an effect looks for the occasion that set it going. */
const RECENT = 200;
/** A loop over a whole board could do thousands of things. */
const MOST_LINES = 12;
const AND_MORE = msg('And more.');

function write(lines: Text[], line: Text): void {
  if (lines.length <= MOST_LINES) lines.push(lines.length < MOST_LINES ? line : AND_MORE);
}

/** Whose choices are being worked out, if anyone's. That they were offered something may give their hand away. */
function askedIn(game: Game, { player }: Roles): Seat[] | undefined {
  const top = game.stack.at(-1);
  const runner = top && game.edition.runners.get(top.kind);
  if (!top || runner?.steps) return undefined;
  const seat = runner ? (top.fields as Asked).seat : (player as Seat | undefined);
  return seat === undefined ? [] : [seat];
}

/** Writes down how one rule reasons while it is open, and only in play: previews and bots consult rules too. */
export class Notebook implements Watcher {
  isOpen = false;
  #occasions: Occasion[] = [];
  /** A condition may read a value that another clause changes. */
  readonly #deciding: (Occasion | undefined)[] = [];
  #decided: Occasion | undefined;
  #doing: { at: string; occasion: Occasion } | undefined;

  constructor(readonly outline: Outline) {}

  /** Hands over what it has, and starts a new page. */
  take(): Occasion[] {
    const occasions = this.#occasions;
    this.#occasions = [];
    return occasions;
  }

  considering(at: string, env: Env): void {
    const clause = this.outline.at(at)?.clause;
    this.#deciding.push(clause !== undefined && this.#hears(env) ? this.#begin(clause, env, true) : undefined);
  }

  read(at: string, value: unknown, inWords: Text): void {
    const deciding = this.#deciding.at(-1);
    const doing = this.#deciding.length === 0 && this.#doing && at.startsWith(this.#doing.at) ? this.#doing : undefined;
    const lines = deciding?.why ?? doing?.occasion.did;
    const spot = this.isOpen && lines && this.outline.at(at);
    if (!spot || !spot.isTested) return;
    deciding?.values.set(at, value);
    const { word, words } = spot;
    const isRole = word.needs?.includes(word.id);
    const isJoint = word.kind === 'condition' && innerOf(spot, 'condition') && word.sight === 'nothing';
    if (isRole || (isJoint && word.id !== 'not')) return;
    const line =
      word.kind === 'condition'
        ? msg('{words}? {value}.', { words, value: capitalised(inWords) })
        : msg('{words}: {value}.', { words, value: inWords });
    write(lines, capitalised(line));
  }

  decided(_at: string, acts: boolean): void {
    this.#decided = this.#deciding.pop();
    if (this.#decided) this.#decided.acts = acts;
  }

  turned(at: string, before: number, after: number): void {
    const [occasion, spot] = [this.#decided, this.outline.at(at)];
    if (!spot || !occasion?.acts || occasion.clause !== spot.clause) return;
    const line =
      before === after
        ? msg('{value}: still {before}.', { value: spot.words, before })
        : msg('{value}: {after}, in place of {before}.', { value: spot.words, before, after });
    write(occasion.did, capitalised(line));
  }

  doing(at: string, env: Env, inWords: Text): void {
    const spot = this.outline.at(at);
    this.#doing = undefined;
    if (!spot || !this.#hears(env)) return;
    const isBehind = ({ clause, acts, isListing, roles, did }: Occasion): boolean =>
      clause === spot.clause &&
      acts &&
      !isListing &&
      !(spot.opens && did.length > 0) &&
      Object.keys(roles).every((role) => roles[role] === env.roles[role]);
    const occasion = this.#occasions.slice(-RECENT).findLast(isBehind) ?? this.#begin(spot.clause, env, false);
    this.#doing = { at, occasion };
    // What a condition came to, which is read next, says more than its sentence does.
    if (!innerOf(spot, 'condition')) write(occasion.did, capitalised(msg('{effect}.', { effect: inWords })));
  }

  #hears({ game }: Env): boolean {
    return this.isOpen && game.isLive;
  }

  #begin(clause: number, { game, roles }: Env, isTest: boolean): Occasion {
    const { dialect, clauses } = this.outline;
    const asked = askedIn(game, roles);
    const isSecret = isTest && clauses.some((each) => each.clause === clause && readsSecrets(each));
    const about = Object.entries(roles).flatMap(([id, thing]) => {
      const word = dialect.words.get(id);
      // Some roles are only for conditions to ask about, and have no words of their own.
      if (!word || thing === undefined || word.kind === 'condition' || Object.keys(word.blanks).length > 0) return [];
      const name = nounOf(dialect, word.kind)?.name(game, thing) ?? String(thing);
      return msg('{role}: {name}', { role: { msgid: word.says }, name });
    });
    const holder = roles.player === undefined ? [] : [roles.player as Seat];
    const occasion: Occasion = {
      clause,
      // While the world is being made, it has no round.
      round: dialect.round(game) || 0,
      roles,
      about,
      audience: isSecret ? holder.filter((seat) => asked?.includes(seat) ?? true) : asked,
      isListing: asked !== undefined,
      acts: true,
      values: new Map(),
      why: [],
      did: [],
    };
    this.#occasions.push(occasion);
    return occasion;
  }
}
