/** Each letter above the character that it is most easily mistaken for. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DOUBLES = '48G03E6N1IX7NM0R0B57VUVKV2';

/**
 * Every way in which a card may garble `word`: one letter becomes its look-alike, or two inner letters change places.
 * The word list holds only words whose near misses are all harmless, so regenerate it after changing this.
 */
export function nearMisses(word: string): string[] {
  const misses: string[] = [];
  for (let at = 1; at < word.length; at++) {
    const [head, letter, next] = [word.slice(0, at), word.charAt(at), word.charAt(at + 1)];
    misses.push(head + DOUBLES.charAt(LETTERS.indexOf(letter)) + word.slice(at + 1));
    if (at < word.length - 2 && letter !== next) misses.push(head + next + letter + word.slice(at + 2));
  }
  return misses;
}
