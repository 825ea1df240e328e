import { SaxesParser } from 'saxes';
import { faultAt, msg, tooDeep, type Text } from '../kernel/index.ts';
import { IMPORT_LIMITS } from './limits.ts';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  text: string;
}

/** Reads well-formed XML. No document type is fetched, and no entity but XML's own five is expanded. */
export function readXml(text: string): XmlElement {
  const parser = new SaxesParser();
  // XML allows nothing before its declaration, so blank space there is skipped, and the parser's count made up for it.
  const content = text.trimStart();
  const skipped = text.slice(0, text.length - content.length);
  const refuse = (cause: Text): never => {
    const line = parser.line + skipped.replace(/[^\n]+/g, '').length;
    const indent = parser.line === 1 ? skipped.length - skipped.lastIndexOf('\n') - 1 : 0;
    throw faultAt(line, parser.column + indent, cause);
  };
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  let elements = 0;
  let ended = false;
  const addText = (more: string) => {
    const element = open.at(-1);
    if (element) element.text += more;
  };
  parser.on('error', ({ message }) => {
    const cause = ended ? msg('the file stops before its end') : message.replace(/^[\d:]+ |\.$/g, '').slice(0, 80);
    refuse(msg('this is not valid XML ({cause}).', { cause }));
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) refuse(msg('the file declares XML entities, which no map needs.'));
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > IMPORT_LIMITS.depth) refuse(tooDeep(IMPORT_LIMITS.depth));
    if (++elements > IMPORT_LIMITS.elements)
      refuse(msg('more than {most} XML elements.', { most: IMPORT_LIMITS.elements }));
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(content);
  ended = true;
  parser.close();
  return document.children[0] ?? refuse(msg('the file holds no XML element.'));
}

type Attributes = Readonly<Record<string, string | number>>;

/** The lines of an element, indented as Tiled indents them. */
export function xmlLines(name: string, attributes: Attributes, children: readonly string[] = []): string[] {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  const tag = `<${name}${pairs.join('')}`;
  return children.length === 0 ? [`${tag}/>`] : [`${tag}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

/** Control characters that XML cannot hold at all are left out. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"\t\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\p{Cc}/gu, '');
}
