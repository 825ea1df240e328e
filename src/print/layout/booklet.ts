import PDFDocument from 'pdfkit';
import { Language, msg, quote, type Text } from '../../kernel/index.ts';
import { PAPERS } from '../request.ts';
import type { Printing } from '../request.ts';
import { ART_FONT, Fonts } from './fonts.ts';
import { FAINT, Pen } from './pen.ts';

const POINTS_PER_MM = 72 / 25.4;
const RULER = 50;
/** Home printers reach to within about 4 mm of the paper's sides. */
const MARGIN = 4.5;

export interface Printed {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  /** In the language of the PDF. */
  readonly warnings: readonly string[];
}

/** A PDF in the making. */
export class Booklet {
  readonly pen: Pen;
  readonly width: number;
  readonly height: number;
  pages = 0;
  readonly #pdf: PDFKit.PDFDocument;
  readonly #fonts: Fonts;
  readonly #title: string;
  readonly #backOffset: Printing['backOffset'];

  constructor(title: Text, { paper, lowInk, backOffset, language = new Language('en-GB') }: Printing) {
    ({ width: this.width, height: this.height } = PAPERS[paper]);
    this.#title = language.word(title);
    this.#backOffset = backOffset;
    this.#pdf = new PDFDocument({
      autoFirstPage: false,
      // The art is translucent in places, which PDFKit's default of 1.3 does not provide for.
      pdfVersion: '1.4',
      lang: language.locale,
      displayTitle: true,
      // No default font: PDFKit would look for its files on disk.
      font: '',
      // With no clock in it, the same request gives the same bytes.
      info: { Title: `Overrule: ${this.#title}`, Creator: 'Overrule', CreationDate: new Date(0) },
    });
    this.#fonts = new Fonts((name, file) => this.#pdf.registerFont(name, file));
    this.#pdf.font(ART_FONT);
    this.pen = new Pen(this.#pdf, this.#fonts, lowInk, language);
  }

  /** Starts a page, with a ruler and the credits in its margins. The back of a sheet is moved by the back offset. */
  addPage(side: 'front' | 'back' = 'front'): void {
    this.pages++;
    this.#pdf.addPage({ size: [this.width * POINTS_PER_MM, this.height * POINTS_PER_MM], margin: 0 });
    this.#pdf.scale(POINTS_PER_MM);
    if (side === 'back') this.#pdf.translate(this.#backOffset.x, this.#backOffset.y);
    const { pen } = this;
    const small = { size: 1.9, colour: FAINT, fit: 80 };
    const ruler = () => {
      const ticks = Array.from({ length: RULER / 5 + 1 }, (_, tick) => `M${tick * 5} 0v${tick % 2 === 0 ? 2.4 : 1.4}`);
      pen.path(`M0 0h${RULER}${ticks.join('')}`, { weight: 0.15 });
      pen.text(msg('{length} mm, if printed at 100%', { length: RULER }), RULER + 2, 1.9, small);
    };
    const credits = () => {
      const caption = msg(
        'Overrule · {title} · page {page}{side, select, back { (back)} other {}} · Unofficial · Icons: game-icons.net, CC BY 3.0',
        { title: this.#title, page: this.pages, side },
      );
      pen.text(caption, 0, 1.9, { ...small, align: 'centre', fit: 140 });
    };
    pen.at(MARGIN, this.height / 2 + 39, ruler, -90);
    pen.at(this.width - MARGIN, this.height / 2, credits, 90);
  }

  async finish(): Promise<Printed> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    await new Promise((resolve, reject) => {
      this.#pdf.on('data', (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
      this.#pdf.on('end', resolve);
      this.#pdf.on('error', reject);
      this.#pdf.end();
    });
    const missing = [...this.#fonts.unprintable].join('');
    const warning = msg(
      'The fonts lack {characters}, so each is printed as "?". They cover Latin, Vietnamese and Cyrillic letters.',
      { characters: quote(missing) },
    );
    const pdf = new Uint8Array(await new Blob(chunks).arrayBuffer());
    return { pdf, pages: this.pages, warnings: missing ? [this.pen.word(warning)] : [] };
  }
}
