import { parseHTML } from 'linkedom';
import { isMessage, printable, type Language, type Text } from '../../kernel/index.ts';
import type { Figure } from './figures.ts';

const PLOT_WIDTH = 440;

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin: 0; line-height: 1.2; }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #e8590c; }
.findings { padding: 1rem 1rem 1rem 2rem; border-left: 4px solid #e8590c; background: #e8590c14; }
.findings li:first-child, figcaption, .flagged { font-weight: 600; }
.figures { columns: 26rem; column-gap: 2rem; }
figure { margin: 0 0 1.5rem; break-inside: avoid; }
figcaption::first-letter { text-transform: uppercase; }
svg { max-width: 100%; height: auto; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; }
@media (width < 32rem) { table { font-size: 0.8rem; } th, td { padding-inline: 0.25rem; } }
summary { cursor: pointer; margin: 1rem 0; }
`;

export type Content = Node | Text;

/** One self-contained HTML file. It is built as a tree, so whatever text goes in stays text. */
export class ReportPage {
  readonly #document = parseHTML('<!doctype html><html><head></head><body></body></html>').document;

  constructor(
    title: Text,
    private readonly language: Language,
  ) {
    this.#document.documentElement.setAttribute('lang', language.locale);
    this.#document.head.append(
      this.tag('meta', [], { charset: 'utf-8' }),
      this.tag('meta', [], { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      // The library writes a title's text unescaped.
      this.tag('title', [language.word(title).replace(/[<>&]/g, ' ')]),
      this.tag('style', [STYLE]),
    );
    this.add(this.tag('h1', [title]));
  }

  tag(name: string, children: readonly Content[], attributes: Readonly<Record<string, string>> = {}): Element {
    const element = this.#document.createElement(name);
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    element.append(...children.map((child) => (isMessage(child) ? this.language.word(child) : child)));
    return element;
  }

  add(...content: readonly Node[]): void {
    this.#document.body.append(...content);
  }

  section(heading: Text, ...content: readonly Node[]): void {
    this.add(this.tag('h2', [heading]), ...content);
  }

  list(items: readonly (Content | readonly Content[])[], className = ''): Element {
    return this.tag(
      'ul',
      items.map((item) => this.tag('li', [item].flat())),
      { class: className },
    );
  }

  /** The first row is the headings. */
  table([headings = [], ...rows]: readonly (readonly Content[])[]): Element {
    const row = (cell: string, cells: readonly Content[]): Element =>
      this.tag(
        'tr',
        cells.map((each) => this.tag(cell, [each])),
      );
    const parts = [
      this.tag('thead', [row('th', headings)]),
      this.tag(
        'tbody',
        rows.map((cells) => row('td', cells)),
      ),
    ];
    return this.tag('div', [this.tag('table', parts)], { class: 'table', tabindex: '0' });
  }

  figures(figures: readonly Figure[]): Element {
    const canvas = { document: this.#document, width: PLOT_WIDTH, language: this.language };
    const drawn = figures.map((figure) =>
      this.tag('figure', [this.tag('figcaption', [figure.caption]), figure.draw(canvas)]),
    );
    return this.tag('div', drawn, { class: 'figures' });
  }

  folded(summary: Text, ...content: readonly Content[]): Element {
    return this.tag('details', [this.tag('summary', [summary]), ...content]);
  }

  get html(): string {
    return `<!doctype html>\n${printable(this.#document.documentElement.outerHTML)}\n`;
  }
}
