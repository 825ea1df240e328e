export const BOOKS_ROUTE = '/books';

export const bookRoute = (id: string): string => `/book/${id}`;

/** The page that shows a friend a book, given its `bookCode`. */
export const sentBookRoute = (code: string): string => `/book?code=${code}`;

/** The builder, on a rule of a book. A rule that the book lacks is a new one. */
export const bookRuleRoute = (id: string, rule: string): string => `${bookRoute(id)}/rule/${rule}`;

export const bookTableRoute = (id: string): string => `/companion/table?book=${id}`;

/** The page that splits a text into rules, for a new book or else for this one. */
export const importRoute = (into?: string): string => `${BOOKS_ROUTE}/import${into ? `?into=${into}` : ''}`;
