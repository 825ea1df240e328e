import { english, listed, msg, must, term, withOptions, type Text } from '../../../../kernel/index.ts';
import {
  ACTION_BLANKS,
  ACTION_SAYS,
  actionOf,
  blank,
  colourBlank,
  COLOURS,
  iconBlank,
} from '../../../../workshop/index.ts';
import type { Filled, Site, Term, Word } from '../../../../workshop/index.ts';
import type { Brinelock } from '../../base/kit.ts';
import type { ItemSpec } from '../../base/shapes.ts';
import { itemBack } from '../../base/words.ts';
import { cardText, weaponText } from '../../content/card-text.ts';
import { ITEMS } from '../../content/items.ts';
import type { Effect } from '../../content/schema.ts';
import { ICONS } from '../icons.ts';
import { crewActionOf } from './action.ts';
import { word } from './common.ts';
import { deckBlank, itemIdOf } from './items.ts';

const cardBlanks = (name: string, icon: string) =>
  ({
    name: blank.name(msg('name'), 'item', name),
    copies: blank.whole(msg('copies'), 0, 12, 2),
    deck: deckBlank,
    colour: colourBlank,
    icon: { ...iconBlank({ icons: ICONS }), initial: icon },
  }) as const;

const CARD_SAYS = '“{name}” ({copies} in the {deck} deck), shown in {colour} with the picture {icon}';

/** A blank that names an item takes either sort by its id, so the two must not meet. */
const refuse = ({ name }: Term): Text | undefined =>
  Object.hasOwn(ITEMS, name as string)
    ? msg('The game has an item of that name. Give yours another, or a capital letter.')
    : undefined;

type Card = Filled<Brinelock, ReturnType<typeof cardBlanks>>;
type Figures = Omit<ItemSpec, 'title' | 'colour' | 'copies' | 'look'>;

function addItem(site: Site<Brinelock>, { name, copies, deck, colour: hue, icon }: Card, figures: Figures): void {
  const [id, look] = [itemIdOf(site, name), { icon, colour: COLOURS[hue] }];
  const text = listed([figures.text, ...site.wordsAbout(name)], 'spaces');
  site.parts.lend(name, name.toLowerCase());
  site.parts.modify('items', (items, _args, { options }) => ({
    ...items,
    [id]: { ...figures, title: name, text: withOptions(text, options), colour: deck, copies, look },
  }));
  site.parts.on('cardGained', ({ card }, { fire }) => card === id && fire());
  const tag = english(itemBack(deck));
  site.parts.print.cards.push({
    ...look,
    title: name,
    tag,
    text,
    back: { colour: deck, icon: 'box' },
    copies: Math.max(1, copies),
  });
}

/** The figure of an effect that its card quotes. */
const FIGURES: Partial<Record<Effect['kind'], string>> = {
  blast: 'damage',
  lure: 'noise',
  pump: 'amount',
  reload: 'ammo',
  heal: 'wounds',
  cure: 'wounds',
  draw: 'cards',
};

const usable = Object.entries(ITEMS).filter(([, { effect }]) => effect);
const original = blank.pick(
  msg('original'),
  Object.fromEntries(usable.map(([id, { title }]) => [id, term(title.toLowerCase())])),
);
const weight = blank.pick(msg('weight'), { light: msg('light'), heavy: msg('heavy') });

export const NEW_ITEMS: readonly Word[] = [
  word({
    id: 'new-item',
    called: msg('Add an item that does something'),
    kind: 'clause',
    says: `New {weight} item ${CARD_SAYS}, which {after}. Use it${ACTION_SAYS}`,
    about: msg('Like any item, it costs 1 card to use, and may be used in combat.'),
    blanks: {
      weight,
      ...cardBlanks('Gadget', 'battery'),
      after: blank.pick(msg('after use'), { spent: msg('is used up'), kept: msg('is kept after use') }),
      ...ACTION_BLANKS,
    },
    refuse,
    make(blanks, site) {
      const [heavy, reusable] = [blanks.weight === 'heavy', blanks.after === 'kept'];
      const said = (name: string): Text => (site.term[name] === undefined ? 'none' : site.wordsOf(name));
      const params = Object.fromEntries(Object.keys(ACTION_BLANKS).map((name) => [name, said(name)]));
      const text = msg(
        '{heavy, select, true {Heavy. } other {}}Use it{use}{reusable, select, true { It returns.} other {}}',
        {
          heavy,
          use: { msgid: ACTION_SAYS, params },
          reusable,
        },
      );
      addItem(site, blanks, { text, heavy, reusable, worth: reusable ? 18 : 13 });
      const uses = itemIdOf(site, blanks.name);
      const action = actionOf(blanks.name, blanks, site, { silent: true });
      site.parts.actions.push(crewActionOf(action, { cost: 1, combat: true, uses }));
    },
  }),
  word({
    id: 'new-weapon',
    called: msg('Add a weapon'),
    kind: 'clause',
    says: `New weapon ${CARD_SAYS}. It holds {capacity} ammo, comes with {loaded}, and adds {bonus} to a shot that deals damage.`,
    about: msg('For more, ask in another clause whether “the item” of a shot is this one.'),
    blanks: {
      ...cardBlanks('Hand cannon', 'gun'),
      capacity: blank.whole(msg('most ammo'), 1, 12, 4),
      loaded: blank.whole(msg('ammo at first'), 0, 12, 2),
      bonus: blank.whole(msg('extra damage'), 0, 6, 1),
    },
    refuse,
    make({ capacity, loaded, bonus, ...card }, site) {
      const weapon = { capacity, loaded: Math.min(loaded, capacity), bonus };
      const text = msg('{weapon} It comes with {loaded}.', { weapon: weaponText(weapon), loaded: weapon.loaded });
      addItem(site, card, { text, heavy: true, weapon, worth: 10 + 10 * bonus + capacity });
    },
  }),
  word({
    id: 'copy-item',
    called: msg('Copy an item, and change it'),
    kind: 'clause',
    says: `New item ${CARD_SAYS}. It works like the {like}{figure, select, none {} other {, but the number on its card is {figure}}}.`,
    blanks: {
      ...cardBlanks('Big grenade', 'bomb'),
      like: { ...original, initial: 'grenade' },
      figure: blank.optional(blank.whole(msg('number'), 1, 9, 3)),
    },
    refuse(given) {
      const isFixed = given.figure !== undefined && !FIGURES[must(ITEMS[given.like as string]?.effect).kind];
      return isFixed ? msg('That item has no number on its card to change.') : refuse(given);
    },
    make({ like, figure, ...card }, site) {
      const { effect: before, text, reusable, worth } = must(ITEMS[like]);
      const key = FIGURES[must(before).kind];
      const effect = (key && figure !== undefined ? { ...before, [key]: figure } : before) as Effect;
      addItem(site, card, { effect, reusable, worth, text: cardText({ effect, reusable }) ?? term(text) });
    },
  }),
  word({
    id: 'new-keepsake',
    called: msg('Add an item that is only held'),
    kind: 'clause',
    says: `New {weight} item ${CARD_SAYS}, which is held face up.`,
    about: msg(
      'Other clauses say what it does, by asking who holds it. Every new card bears the clauses that name it.',
    ),
    blanks: { weight, ...cardBlanks('Charm', 'clover') },
    refuse,
    make(blanks, site) {
      addItem(site, blanks, {
        text: msg('Hold it face up.'),
        heavy: blanks.weight === 'heavy',
        faceUp: true,
        worth: 14,
      });
    },
  }),
];
