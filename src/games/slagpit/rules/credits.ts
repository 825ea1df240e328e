export const CREDITS = {
  mantuano: 'Ted Mantuano, Extra Rules for Frag, with material from the Frag Mailing List',
  anderson: 'Nick Anderson, in Ted Mantuano’s Extra Rules for Frag',
} as const;
