import { wrap } from 'comlink';
import type { Printed } from '../../print/index.ts';
import type { BookRequest, Paper, PrintRequest } from '../../print/request.ts';
import { language, t } from '../app/language.ts';
import type { Printer } from './worker.ts';

export const usualPaper = (): Paper => (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');

/** Makes a PDF in the device’s language, in a worker of its own, since a large map takes some seconds. */
export async function makePdf(request: PrintRequest | BookRequest): Promise<Printed> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error(t('The code that makes PDFs could not be loaded. Check the connection.'))),
    );
  });
  try {
    return await Promise.race([wrap<Printer>(worker)(request, language.locale, language.catalogue), failure]);
  } finally {
    worker.terminate();
  }
}
