import { capitalised, msg, withOptions, type Seat } from '../../../../kernel/index.ts';
import { blank, colourBlank, COLOURS, declaredAs, envOf, iconBlank, termsIn } from '../../../../workshop/index.ts';
import type { Filled, Site, Word } from '../../../../workshop/index.ts';
import type { Hint } from '../../base/hint.ts';
import type { Brinelock, Dive } from '../../base/kit.ts';
import { objectiveSwap } from '../../base/objective-swap.ts';
import { isMet } from '../../base/objectives.ts';
import type { Objective } from '../../base/shapes.ts';
import { crewOf } from '../../base/station.ts';
import { SHARED_MODES } from '../../content/modes.ts';
import { noteGoal } from '../goals.ts';
import { ICONS } from '../icons.ts';
import { tell, word } from './common.ts';

const CARD = {
  name: blank.name(msg('name'), 'objective', 'My objective'),
  colour: colourBlank,
  icon: iconBlank({ icons: ICONS }),
} as const;

const goalBlanks = (binds: readonly string[]) =>
  ({
    have: blank.term('number', msg('what is counted'), { binds, min: 0, initial: 'levels-flooded' }),
    need: blank.term('number', msg('goal'), { binds, min: 1, initial: 2 }),
  }) as const;

const LOOK_SAYS = 'shown in {colour} with the picture {icon}';
const GOAL_SAYS = '{have} must reach {need}.';

const HUNTED = ['kills', 'intruder-dies', 'larva', 'adult', 'breeder', 'queen'];
const EXPLORED = ['turns-up', 'face-up', 'explore', 'search', 'searches', 'marked'];

/** What bots can do for a goal: judged by its own words, and by the moments of the clauses that change what it counts. */
function hintsFor({ term, parts, names }: Site<Brinelock>): Hint[] {
  const counted = termsIn(term.have).map((each) => each.word);
  const isCounted = (id: string): boolean => counted.includes(id) && names.some(({ name }) => name === id);
  const feeding = parts.data.clauses.filter(({ then }) => termsIn(then).some((each) => isCounted(each.word)));
  const ids = [...counted, ...feeding.flatMap(({ moment }) => termsIn(moment).map((each) => each.word))];
  return [
    ...(ids.some((id) => HUNTED.includes(id)) ? [{ type: 'hunt' } as const] : []),
    ...(ids.some((id) => EXPLORED.includes(id)) ? [{ type: 'explore' } as const] : []),
  ];
}

type Blanks = Filled<Brinelock, typeof CARD & ReturnType<typeof goalBlanks>>;

/** Adds the card in the modes that it is for, and gives its id. */
function addObjective(site: Site<Brinelock>, blanks: Blanks, isSecret: boolean, dealt: boolean): string {
  const { parts, names } = site;
  const id = `${parts.data.id}:${declaredAs(names, blanks.name).index}`;
  const look = { icon: blanks.icon, colour: COLOURS[blanks.colour] };
  const text = capitalised(
    msg('{have} must reach {need}.', { have: site.wordsOf('have'), need: site.wordsOf('need') }),
  );
  const progress: Objective['progress'] = (game, holder) => {
    const env = envOf(parts.contextOf(game), { player: holder ?? undefined });
    return { have: blanks.have(env), need: blanks.need(env) };
  };
  parts.lend(blanks.name);
  noteGoal(progress, site.term.have);
  parts.modify('objectives', (objectives, _args, { game, options }) =>
    SHARED_MODES.includes(game.mode) === isSecret
      ? objectives
      : { ...objectives, [id]: { title: blanks.name, text: withOptions(text, options), look, dealt, progress } },
  );
  const hints = hintsFor(site);
  const isUnmet = (game: Dive, seat: Seat): boolean =>
    isSecret
      ? crewOf(game, seat).objective === id && !isMet(game, id, seat)
      : game.world.objectives.includes(id) && !isMet(game, id, null);
  parts.on('gameBegan', (_args, { game, fire }) => game.seats.some((seat) => isUnmet(game, seat)) && fire());
  if (hints.length > 0) parts.hints.push(({ game }, seat) => (isUnmet(game, seat) ? hints : []));
  const back = { colour: 'teal', icon: 'target' };
  parts.print.cards.push({ ...look, back, title: blanks.name, tag: isSecret ? 'Secret objective' : 'Objective', text });
  return id;
}

export const NEW_OBJECTIVES: readonly Word[] = [
  word({
    id: 'shared-objective',
    called: msg('Add an objective for the whole crew'),
    kind: 'clause',
    says: `New objective “{name}” for solo and co-op, ${LOOK_SAYS}, which {dealt}: ${GOAL_SAYS}`,
    about: msg('It is judged when the dive ends.'),
    blanks: {
      ...CARD,
      dealt: blank.pick(msg('deal'), {
        replacing: msg('replaces one that is dealt'),
        extra: msg('comes on top of those dealt'),
        optional: msg('the crew may swap one of theirs for'),
        shuffled: msg('is shuffled in with the others'),
      }),
      ...goalBlanks([]),
    },
    make(blanks, site) {
      const { dealt, name } = blanks;
      const objective = addObjective(site, blanks, false, dealt === 'shuffled');
      site.parts.on('gameBegan', (_args, { game }) => {
        if (dealt === 'shuffled' || !SHARED_MODES.includes(game.mode)) return;
        if (dealt === 'optional') return game.push(objectiveSwap({ objective }));
        const { objectives } = game.world;
        const replaced = dealt === 'replacing' ? objectives.findLastIndex((id) => id in game.content.objectives) : -1;
        objectives[replaced < 0 ? objectives.length : replaced] = objective;
        tell(game, 'objective-added', { objective }, () =>
          msg('The crew have the objective “{name}”.', { name: site.parts.shown(name) }),
        );
      });
    },
  }),
  word({
    id: 'secret-objective',
    called: msg('Add a secret objective'),
    kind: 'clause',
    says: `New secret objective “{name}” for semi co-op, ${LOOK_SAYS}, which is shuffled in with the others: ${GOAL_SAYS}`,
    about: msg('“The crew member” is its holder, who must also survive.'),
    blanks: { ...CARD, ...goalBlanks(['player']) },
    make: (blanks, site) => void addObjective(site, blanks, true, true),
  }),
];
