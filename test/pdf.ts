import { getDocumentProxy } from 'unpdf';

export interface Lettering {
  readonly text: string;
  /** Where its baseline starts, in millimetres from the page's top left corner. */
  readonly x: number;
  readonly y: number;
  /** Its type size, in millimetres. */
  readonly size: number;
}

export interface PdfPage {
  readonly width: number;
  readonly height: number;
  readonly items: Lettering[];
  readonly text: string;
}

const mm = (points: number) => (points * 25.4) / 72;

/** Reads a PDF's text back with PDF.js, which shares no code with what wrote it. */
export async function readPdf(bytes: Uint8Array): Promise<PdfPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: PdfPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [width, height] = page.view.slice(2).map(mm) as [number, number];
    const items = (await page.getTextContent()).items.flatMap((item) =>
      'str' in item && item.str !== ''
        ? {
            text: item.str,
            x: mm(item.transform[4]),
            y: height - mm(item.transform[5]),
            size: mm(item.height),
            end: item.hasEOL,
          }
        : [],
    );
    const text = items
      .map((item, index) =>
        item.end || Math.abs(item.y - (items[index + 1]?.y ?? 0)) > 0.1 ? `${item.text} ` : item.text,
      )
      .join('');
    pages.push({ width, height, items: items.filter((item) => item.text.trim()), text });
  }
  await pdf.destroy();
  return pages;
}
