import * as z from 'zod/mini';
import { parseWith } from '../files/schema.ts';
import type { Text } from '../text/message.ts';
import { messageSchema } from '../text/worded.ts';

const name = z.string().check(z.minLength(1), z.maxLength(60));
/** `colour` is a name in the kit's palette, or `#rrggbb`. `icon` is the name of one of the kit's pictures. */
const look = { colour: name, icon: z.optional(name) };

const tokens = z.strictObject({
  ...look,
  /** The heading of their row on the sheet. */
  title: name,
  label: z.string().check(z.maxLength(30)),
  copies: z.int().check(z.minimum(1), z.maximum(100)),
  /** Makes `copies` of each of these letters or digits, in place of an icon. */
  glyphs: z.optional(z.string().check(z.maxLength(26))),
});

const card = z.strictObject({
  ...look,
  title: name,
  /** What kind of card it is: "Objective". */
  tag: name,
  copies: z.optional(z.int().check(z.minimum(1), z.maximum(100))),
  /** For a card that is shuffled into a deck, a back that does not give it away. */
  back: z.optional(z.strictObject(look)),
  /** What it says, in place of the rule's own text. */
  text: z.optional(z.union([z.string(), messageSchema])),
  /** Whether it bears the rulings too. */
  rulings: z.optional(z.boolean()),
});

const print = z.strictObject({
  tokens: z.optional(z.array(tokens).check(z.maxLength(48))),
  cards: z.optional(z.array(card).check(z.maxLength(24))),
});

/** The tokens and cards that a house rule adds to its game's printed kit, as plain data. */
export interface RulePrint<Words extends Text = string> {
  tokens?: z.infer<typeof tokens>[];
  cards?: (Omit<z.infer<typeof card>, 'text'> & { text?: Words })[];
}

/** Throws an `InputError` that names the place of the first fault. */
export function checkPrint(given: unknown): void {
  parseWith(z.object({ print }), { print: given });
}
