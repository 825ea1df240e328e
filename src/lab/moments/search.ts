// Looks through games between bots for a moment at which a rule makes a difference.
import { clone, Edition, equal, Game, listed, msg, must, Rng } from '../../kernel/index.ts';
import type { Decision, GameDefinition, GameEvent, Seat, State, Text } from '../../kernel/index.ts';
import { canAct, Inspector, isCard, isInert, Survey, type Spot } from '../../workshop/inspector/index.ts';
import type { Contrast } from '../contrast.ts';
import { MOST_DECISIONS, playOn, takeTurn } from './players.ts';
import { lacking, make, sequelOf, type Move, type Position } from './position.ts';
import { isDealt, isOwn, mentions, stackDecks, withoutRule } from './rule-parts.ts';
import { newsIn, situationOf } from './telling.ts';

/** A moment is shown as a scene, so it must be found with a scene's dice. */
const AS_IN_A_SCENE = { isKeyed: false };

/** One position with a rule and without, and what to try there. */
export interface Moment {
  readonly on: Position;
  readonly off: Position;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly situation: Text;
  /** What comes of the moves with the rule, and without. */
  readonly withIt: Text;
  readonly without: Text;
}

/** What is looked for: a clause at work, or any sign of changed base numbers. */
export type Quarry = Spot | 'numbers';

export interface Find {
  readonly moment: Moment;
  /** It shows little, and will do only if there is nothing better. */
  readonly isFaint: boolean;
}

/** The new choices of one turn that are played out, to see which does the most. */
const MOST_TRIED = 4;
const NOT_OFFERED = msg('That is not on offer.');
const NOTHING = msg('That does not happen.');

const wordsOf = (quarry: Quarry): Text | undefined =>
  quarry === 'numbers' ? undefined : msg('“{name}” is in play.', { name: quarry.declared?.name ?? '' });

/** A rule may lead to a position that the game cannot go on from without it, and that is then no use. */
function unlessUnplayable(attempt: () => Find | undefined): Find | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Plays games of one set-up with its rule on, and tries each turn in which the rule acts again with it off. */
export class Search {
  readonly #inspector: Inspector;
  readonly #on: Edition;
  readonly #off: Edition;

  constructor(
    private readonly definition: GameDefinition,
    private readonly contrast: Contrast,
    /** By clause. It is added to. */
    private readonly surveys: Survey[],
  ) {
    this.#inspector = new Inspector(definition, contrast.on);
    this.#on = this.#inspector.edition;
    this.#off = new Edition(definition, contrast.off);
    if (surveys.length === 0) surveys.push(...(this.#notebook?.outline.clauses ?? []).map((each) => new Survey(each)));
  }

  /** Clauses that wait for something come first, as the others mostly serve them. */
  get quarries(): Quarry[] {
    if (!this.#notebook) return ['numbers'];
    const clauses = this.#notebook.outline.clauses.filter((clause) => !isInert(clause));
    const rank = (clause: Spot): number => (!canAct(clause) ? 1 : clause.inner[0]?.word.id === 'game-starts' ? 2 : 0);
    return clauses.sort((a, b) => rank(a) - rank(b));
  }

  get #notebook() {
    return this.#inspector.notebooks.get(this.contrast.rule);
  }

  /**
   * The finds of one game, turn by turn. It yields nothing for a turn that has none, so that its caller may stop.
   * Careless bots get into trouble, and do things, that good ones seldom would.
   */
  *game(seed: string, quarry: Quarry, isCareless: boolean): Generator<Find | undefined> {
    const { rule } = this.contrast;
    const card = quarry !== 'numbers' && isCard(quarry) ? `${rule}:${quarry.declared?.index}` : undefined;
    const isWatched = quarry !== 'numbers' && canAct(quarry);
    const rng = Rng.from(`${seed}/bots`);
    const game = this.#inspector.during(() => Game.start(this.#on, seed, AS_IN_A_SCENE));
    const noted = (move: Move): boolean => this.#inspector.during(() => make(game, move));
    playOn(game, rng, [], noted);
    let acted = this.#acted(quarry);
    const setsNumbers = !equal(this.contrast.on.numbers, this.contrast.off.numbers);
    if (card ? isDealt(game.world, card) : isWatched ? acted.inPlay : setsNumbers) {
      const { moment, differs } = this.start(seed, card ? wordsOf(quarry) : acted.did);
      // A clause that waits for something does better to give its author something to do.
      if (differs) yield { moment, isFaint: isWatched };
    }
    game.intervene(() => stackDecks(game.world, rule));
    while (!game.outcome && game.decisionIds.first < MOST_DECISIONS) {
      const before = clone(game.state);
      const decision = must(game.decisions[0]);
      // A card that is merely held adds only the choices to be rid of it.
      const isWanted = acted.inChoices && (isWatched || !mentions(before.world, rule));
      if (isWanted) yield unlessUnplayable(() => this.#amongChoices(seed, before, decision));
      const moves = [{ seat: decision.seat, choice: takeTurn(game, decision, rng, rule, isCareless) }];
      noted(must(moves[0]));
      playOn(game, rng, moves, noted);
      acted = this.#acted(quarry);
      const { inPlay, did } = acted;
      yield inPlay ? unlessUnplayable(() => this.#inPlay(seed, before, moves, quarry, did)) : undefined;
    }
  }

  /** The first turn of a game. */
  start(seed: string, did?: Text): { moment: Moment; differs: boolean } {
    const reach = (edition: Edition, side: 'on' | 'off') => {
      const events: GameEvent[] = [];
      const game = Game.start(edition, seed, { ...AS_IN_A_SCENE, record: (event) => events.push(event) });
      const lead = playOn(game, Rng.from(`${seed}/bots`), []);
      return { game, events, position: { setup: { ...this.contrast[side], seed }, lead } };
    };
    const [on, off] = [reach(this.#on, 'on'), reach(this.#off, 'off')];
    const seat = on.game.decisions[0]?.seat ?? 0;
    const { rule } = this.contrast;
    const news = newsIn(on.events, off.events, seat, rule);
    const moment = {
      on: on.position,
      off: off.position,
      seat,
      moves: [],
      situation: msg('The game has just begun, with {name} to play.', { name: on.game.name(seat) }),
      withIt: this.#changedNumbers('on') ?? news ?? did ?? msg('Look at the board.'),
      without: this.#changedNumbers('off') ?? newsIn(off.events, on.events, seat, rule) ?? msg('All is as usual.'),
    };
    return {
      moment,
      differs: !equal(on.game.world, off.game.world) || (news !== undefined && !this.contrast.on.numbers),
    };
  }

  #changedNumbers(side: 'on' | 'off'): Text | undefined {
    const { on, off } = this.contrast;
    const lines = Object.entries(this.definition.numbers ?? {}).flatMap(([, number]) =>
      number.get(on.content) === number.get(off.content)
        ? []
        : msg('{title}: {value}.', { title: number.title, value: number.get(this.contrast[side].content) }),
    );
    return lines.length > 0 ? listed(lines.slice(0, 3), 'spaces') : undefined;
  }

  /** Where the quarry has been at work since this was last asked. */
  #acted(quarry: Quarry): { inPlay: boolean; inChoices: boolean; did?: Text } {
    const occasions = this.#notebook?.take() ?? [];
    for (const occasion of occasions) this.surveys[occasion.clause]?.add(occasion);
    if (quarry === 'numbers' || !canAct(quarry)) return { inPlay: true, inChoices: true };
    const acts = occasions.filter(({ clause, acts }) => acts && clause === quarry.clause);
    // What only shows among the choices of a lesser question, such as a payment, shows in the play of its turn.
    const did = acts.find(({ isListing }) => !isListing)?.did[0];
    return { inPlay: acts.length > 0, inChoices: acts.some(({ isListing }) => isListing), did };
  }

  /** A choice that only one side offers. */
  #amongChoices(seed: string, state: State, { seat, choices }: Decision): Find | undefined {
    const plain = withoutRule(state, this.contrast.rule);
    if (!plain) return undefined;
    const usual = new Game(this.#off, clone(plain)).decisions.find((open) => open.seat === seat)?.choices;
    const [added, barred] = [lacking(choices, usual), lacking(usual, choices)];
    const [edition, from, unlike] = added.length > 0 ? [this.#on, state, added] : [this.#off, plain, barred];
    const { rule } = this.contrast;
    const stride = Math.ceil(unlike.length / MOST_TRIED);
    const [best] = unlike
      .filter((_choice, index) => index % stride === 0)
      .map((choice) => {
        const { game, events } = sequelOf(edition, from, [{ seat, choice }]);
        const moves = playOn(game, Rng.from(seed), [{ seat, choice }]);
        const own = events.filter(({ type, rules }) => rules?.includes(rule) && type !== 'action-used').length;
        return { moves, events, own, isIdle: own === 0 && isOwn(choice.type, rule) };
      })
      .sort((a, b) => b.own - a.own);
    if (!best) return undefined;
    const news = newsIn(best.events, [], seat, rule) ?? msg('You may.');
    const moment = {
      ...this.#positions(seed, state, plain, best.moves),
      situation: situationOf(new Game(edition, clone(from)), must(best.moves[0])),
      ...(added.length > 0 ? { withIt: news, without: NOT_OFFERED } : { withIt: NOT_OFFERED, without: news }),
    };
    return { moment, isFaint: best.isIdle };
  }

  /** Moves that turn out differently. */
  #inPlay(seed: string, state: State, moves: readonly Move[], quarry: Quarry, did?: Text): Find | undefined {
    const plain = withoutRule(state, this.contrast.rule);
    const first = must(moves[0]);
    if (!plain) return undefined;
    const isOffered = make(new Game(this.#off, clone(plain)), first);
    const [on, off] = [sequelOf(this.#on, state, moves), sequelOf(this.#off, plain, isOffered ? moves : [])];
    const { rule } = this.contrast;
    const [withIt, without] = [
      newsIn(on.events, off.events, first.seat, rule),
      newsIn(off.events, on.events, first.seat, rule),
    ];
    const hasEffects = quarry !== 'numbers' && quarry.inner.some(({ word }) => word.kind === 'effect');
    // An effect that leaves no line in the log came to nothing, but a changed value, such as a cost, may have none.
    const silent = hasEffects || equal(on.game.world, off.game.world) ? undefined : did;
    if (!withIt && !without && !silent) return undefined;
    const moment = {
      ...this.#positions(seed, state, plain, moves),
      situation: situationOf(new Game(this.#on, clone(state)), first),
      withIt: withIt ?? silent ?? msg('What would usually follow does not.'),
      without: isOffered ? (without ?? (withIt ? NOTHING : msg('All goes as usual.'))) : NOT_OFFERED,
    };
    const own = on.events.filter(({ rules }) => rules?.includes(rule));
    const onlyTried = own.length > 0 && own.every(({ type }) => type === 'roll' || type === 'action-used');
    // Coming by a card shows less than using it, and a clause that is no card is not shown by one.
    const isAside = quarry !== 'numbers' && (isCard(quarry) ? isOffered : !canAct(quarry) && mentions(on.events, rule));
    return { moment, isFaint: (hasEffects && onlyTried) || isAside };
  }

  #positions(
    seed: string,
    on: State,
    off: State,
    moves: readonly Move[],
  ): Pick<Moment, 'on' | 'off' | 'seat' | 'moves'> {
    const at = (side: 'on' | 'off', state: State): Position => ({
      setup: { ...this.contrast[side], seed },
      state,
      lead: [],
    });
    return { on: at('on', on), off: at('off', off), seat: must(moves[0]).seat, moves };
  }
}
