const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** For a seed or an id. Unlike `crypto.randomUUID`, it works over plain http. */
export function randomWord(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(10)), (number) => LETTERS[number % LETTERS.length]).join('');
}
