// A rule's own weapons and gear. They are shuffled into the deck like any other.
import { capitalised, english, listed, msg, must, withOptions, type Text } from '../../../../kernel/index.ts';
import { blank, colourBlank, COLOURS, envOf, itemsOf, under } from '../../../../workshop/index.ts';
import type { Block, Filled, Reaction, Site, Word } from '../../../../workshop/index.ts';
import { playGear } from '../../base/cards.ts';
import { fighterOf } from '../../base/fighters.ts';
import type { Slagpit } from '../../base/kit.ts';
import { gearText, weaponText } from '../../content/card-text.ts';
import { GEAR, WEAPONS } from '../../content/cards.ts';
import { MOST_CARD_TEXT, type Card, type Gear, type Weapon } from '../../content/content.ts';
import { STANDARD } from '../../content/tunings.ts';
import { foreseeShot } from '../notes.ts';
import { PICTURES } from '../pictures.ts';
import { PRICED_BLANKS, PRICED_SAYS, pricedAction } from './action.ts';
import { cardCalled, namesOf } from './cards.ts';
import { word } from './common.ts';
import { burstRoles, hitRoles } from './moments.ts';
import { SHOT } from './roles.ts';

const changed = (...terms: Parameters<typeof blank.whole>) => blank.optional(blank.whole(...terms));

const lookOf = (name: string, icon: keyof typeof PICTURES) =>
  ({
    name: blank.name(msg('name'), 'card', name),
    icon: { ...blank.pick(msg('picture'), PICTURES), initial: icon },
    colour: colourBlank,
    copies: blank.whole(msg('copies'), 0, 12, 2),
  }) as const;

type Look = Filled<Slagpit, ReturnType<typeof lookOf>>;
type Unnamed<Item> = Omit<Item, 'name' | 'copies' | 'text'> & { readonly text: Text };
type Figures = Unnamed<Weapon> | Unnamed<Gear>;

const LOOK_SAYS = '“{name}” ({colour} {icon}, {copies} in the deck)';
const NO_COPIES = msg('With none in the deck, it comes only from a rule that gives it.');

/** Adds a card to the game and to the printed kit. `figuresOf` is given the weapons with the set-up's own numbers. */
function addCard(site: Site<Slagpit>, look: Look, figuresOf: (weapons: typeof WEAPONS) => Figures): void {
  const { name, icon, copies } = look;
  const colour = COLOURS[look.colour];
  site.parts.lend(name);
  site.parts.modify('items', (items, _args, { game, options }) => {
    const figures = figuresOf(game.content.weapons);
    const words = { name: site.parts.shown(name), text: withOptions(figures.text, options) };
    const whole = english(words.text);
    const text = whole.length > MOST_CARD_TEXT ? `${whole.slice(0, MOST_CARD_TEXT - 1)}…` : whole;
    return { ...items, [cardCalled(site, name)]: { ...figures, name, text, icon, colour, copies, words } };
  });
  const figures = figuresOf(STANDARD.weapons);
  const [tag, text] = 'effect' in figures ? ['Gear', figures.text] : ['Weapon', printedWeapon(figures)];
  const back = { colour: 'molten', icon: tag === 'Gear' ? 'spanner' : 'crosshair' };
  site.parts.print.cards.push({
    title: capitalised(name),
    tag,
    text,
    icon,
    colour,
    back,
    copies: Math.max(1, copies),
  });
}

function printedWeapon({ dice, heat, ammo, text }: Unnamed<Weapon>): Text {
  return msg('Damage {dice}, heat {heat}{ammo, plural, =0 {} other {, ammo #}}. {said}', {
    dice,
    heat,
    ammo: ammo ?? 0,
    said: text,
  });
}

const TRAITS = {
  'always-hits': msg('always hits'),
  'ignores-plates': msg('ignores plates'),
  slows: msg('slows in place of wounding'),
  pierces: msg('passes through one wall or door'),
  lobs: msg('lobs over walls'),
  endless: msg('never runs dry'),
};
const TRAIT_FIGURES: Readonly<Record<keyof typeof TRAITS, Partial<Weapon>>> = {
  'always-hits': { alwaysHits: true },
  'ignores-plates': { ignoresArmour: true },
  slows: { slows: true },
  pierces: { pierces: 1 },
  lobs: { aim: 'lob' },
  endless: { ammo: undefined },
};

const WEAPON_FIGURES = {
  dice: changed(msg('damage dice'), 1, 20, 4),
  heat: changed(msg('heat'), 1, 6, 1),
  ammo: changed(msg('ammo'), 1, 12, 3),
  range: changed(msg('range'), 1, 64, 6),
  blast: changed(msg('blast radius'), 0, 8, 1),
  bonus: changed(msg('bonus wounds'), 0, 9, 1),
} as const;

const optionally = (name: string, says: string): string => `{${name}, select, none {} other {${says}}}`;

/** Has a weapon's own effects follow its blast, or else its hits. */
function whenItLands(site: Site<Slagpit>, card: Card, then: Block<Slagpit>): void {
  const acts = site.gate(undefined);
  const reactionFor = (isBlast: boolean): Reaction<Slagpit> => {
    const holds: Reaction<Slagpit>['holds'] = (_rule, { weapon, radius }) => weapon === card && !!radius === isBlast;
    return {
      holds,
      run(rule, roles) {
        const isDue = holds(rule, roles) && acts(envOf(rule, roles));
        if (isDue) then.start(envOf(rule, roles));
        return isDue;
      },
      foresee: (rule, roles, stale) => (holds(rule, roles) ? then.foresee(envOf(rule, roles), stale) : []),
    };
  };
  const [onHit, onBurst] = [reactionFor(false), reactionFor(true)];
  site.parts.on('landed', (args, rule) => onHit.run(rule, hitRoles(args, rule.game) || {}));
  site.parts.on('burst', (args, rule) => onBurst.run(rule, burstRoles(args, rule.game)));
  foreseeShot(site, onHit, 'hits');
  foreseeShot(site, onBurst, 'bursts');
}

const weapon = word({
  id: 'new-weapon',
  kind: 'clause',
  called: msg('Add a weapon'),
  says: [
    `New weapon ${LOOK_SAYS}: like the {like}`,
    optionally('dice', ', with damage {dice}'),
    optionally('heat', ', heat {heat}'),
    optionally('ammo', ', ammo {ammo}'),
    optionally('range', ', range {range}'),
    optionally('blast', ', blast radius {blast}'),
    optionally('bonus', ', bonus wounds {bonus}'),
    optionally('traits', ', and it {traits}'),
    '.',
    optionally('then', ' When it lands, {then}.'),
  ].join(''),
  about: msg('It lands when its blast goes off, or with no blast when it hits a fighter. {none}', {
    none: NO_COPIES,
  }),
  blanks: {
    ...lookOf('blaster', 'ray-gun'),
    like: { ...blank.pick(msg('weapon'), namesOf(WEAPONS)), initial: 'arc-repeater' },
    ...WEAPON_FIGURES,
    traits: blank.optional(blank.many(blank.pick(msg('trait'), TRAITS), 'and')),
    then: blank.optional(blank.effects(msg('effect'), { binds: ['radius', 'here', ...SHOT, 'victim'] })),
  },
  refuse({ like, range, blast, then, ammo, traits }) {
    if (like === 'mine-layer' && [range, blast, then].some((each) => each !== undefined))
      return msg('A mine is laid underfoot and hurts only whoever steps on it, so it has no range, blast or effects.');
    const isTorn = ammo !== undefined && itemsOf(traits).includes('endless');
    return isTorn ? msg('A weapon that never runs dry has no ammo.') : undefined;
  },
  make(blanks, site) {
    const card = cardCalled(site, blanks.name);
    const hasEffects = site.term.then !== undefined;
    addCard(site, blanks, (weapons) => {
      const original = must(weapons[blanks.like], 'a weapon');
      const figures = Object.keys(WEAPON_FIGURES).map((name) => name in site.term && { [name]: site.term[name] });
      const made = Object.assign(
        {},
        original,
        ...figures,
        ...blanks.traits.map((each) => TRAIT_FIGURES[each]),
      ) as Weapon;
      // A copy of the rivet gun is dropped like any other weapon.
      const kind = made.kind === 'sidearm' ? 'pistol' : made.kind;
      const own = { ...made, kind, card, rule: site.parts.data.id, blast: made.blast || undefined };
      const landing = hasEffects && msg('When it lands, {then}.', { then: site.wordsOf('then') });
      return {
        ...own,
        text: listed(
          [weaponText(own), landing].flatMap((text) => text || []),
          'spaces',
        ),
      };
    });
    if (hasEffects) whenItLands(site, card, blanks.then);
  },
});

const { plate, medkit, blink, stim, 'hot-rounds': hotRounds } = GEAR;

const gear = word({
  id: 'new-gear',
  kind: 'clause',
  called: msg('Add a stronger or weaker piece of gear'),
  says: `New gear ${LOOK_SAYS}: like the {like}, with a strength of {amount}.`,
  about: msg(
    'Its strength is the wounds, squares or dice on the card that it copies. Of two blinks, stims or hot rounds, a fighter plays the older. {none}',
    { none: NO_COPIES },
  ),
  blanks: {
    ...lookOf('heavy plate', 'shield'),
    like: blank.pick(msg('gear'), namesOf({ plate, medkit, blink, stim, 'hot-rounds': hotRounds } as typeof GEAR)),
    amount: blank.whole(msg('strength'), 1, 20, 3),
  },
  make: (blanks, site) =>
    addCard(site, blanks, () => {
      const figures = { effect: must(GEAR[blanks.like]).effect, amount: blanks.amount };
      return { ...figures, text: gearText(figures) };
    }),
});

const OWN = { effect: 'house-rule', amount: 1 } as const;

/** What it does comes first, since a small card shows only the start of its text. */
function gadgetText(site: Site<Slagpit>): Text {
  const [then, target, cost, limit, condition] = ['then', 'target', 'cost', 'limit', 'if'].map((name) =>
    site.wordsOf(name),
  );
  const sentences = [
    then && capitalised(target ? msg('choose {target}, then {then}.', { target, then }) : msg('{then}.', { then })),
    cost && cost !== '0' && msg('Heat: {cost}.', { cost }),
    limit && capitalised(msg('{limit}.', { limit })),
    condition && msg('Only if {condition}.', { condition }),
  ];
  return listed(sentences.filter(Boolean) as Text[], 'spaces');
}

const gadget = word({
  id: 'new-gadget',
  kind: 'clause',
  called: msg('Add gear that is played for an effect'),
  says: `New gear ${LOOK_SAYS}, played ${PRICED_SAYS}`,
  about: msg('Playing it discards it. {none}', { none: NO_COPIES }),
  blanks: { ...lookOf('gadget', 'spanner'), ...PRICED_BLANKS, cost: { ...PRICED_BLANKS.cost, initial: 0 } },
  make(blanks, site) {
    const card = cardCalled(site, blanks.name);
    addCard(site, blanks, () => ({ ...OWN, text: gadgetText(site) }));
    const action = pricedAction(blanks.name, blanks, site);
    site.parts.actions.push({
      ...action,
      traits: { ...action.traits, gear: [OWN.effect], card },
      offer: (game, seat) => (fighterOf(game, seat).gear.includes(card) ? action.offer(game, seat) : []),
      whyNot: (game, seat) => (fighterOf(game, seat).gear.includes(card) ? action.whyNot?.(game, seat) : undefined),
      describe: (game, seat, choice) => ({ ...action.describe(game, seat, choice), card }),
      perform(game, seat, choice) {
        playGear(game, seat, card);
        action.perform(game, seat, choice);
      },
    });
  },
});

const keepsake = word({
  id: 'new-keepsake',
  kind: 'clause',
  called: msg('Add gear that works by being held'),
  says: `New gear ${LOOK_SAYS}, which is held and never played.`,
  about: msg('Other clauses say what it does, by asking who holds it. {none}', { none: NO_COPIES }),
  blanks: lookOf('charm', 'gem'),
  make(blanks, site) {
    const text = listed([msg('It works by being held.'), ...site.wordsAbout(blanks.name)], 'spaces');
    addCard(site, blanks, () => ({ ...OWN, text }));
  },
});

export const NEW_CARDS: readonly Word[] = under(msg('Cards'), [weapon, gadget, gear, keepsake]);
