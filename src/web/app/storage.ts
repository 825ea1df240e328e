/**
 * Stores what the page can do without: with storage full or forbidden, it lasts only as long as the page. The area is
 * given by name, since a browser that forbids it throws at the mere mention.
 */
export function storeIfAble(area: 'localStorage' | 'sessionStorage', key: string, text: string): void {
  try {
    globalThis[area].setItem(key, text);
  } catch {
    // Nothing is lost that the page still needs.
  }
}
