export const BOOKS_ROUTE = '/books';

export const bookRoute = (id: string): string => `/book/${id}`;

/** The page that shows a friend a book, given its `bookCode`. */
export const sentBookRoute = (code: string): string => `/book?code=${code}`;

/** The builder, on a rule of a book. A rule that the book lacks is a new one. */
export const bookRuleRoute = (id: string, rule: string): string => `${bookRoute(id)}/rule/${rule}`;

export const bookTableRoute = (id: string, table = 'table'): string => `/companion/${table}?book=${id}`;
