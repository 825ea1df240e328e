import { Language, type Catalogue } from '../../kernel/index.ts';
import { printKit, type Printed } from '../../print/index.ts';
import type { BookRequest, PrintRequest } from '../../print/request.ts';
import { expose } from '../app/expose.ts';

/** A `Language` cannot be posted to a worker, so it comes in its parts. */
export type Printer = (request: PrintRequest | BookRequest, locale: string, catalogue: Catalogue) => Promise<Printed>;

const print: Printer = (request, locale, catalogue) =>
  printKit({ ...request, language: new Language(locale, catalogue) });

expose(print);
