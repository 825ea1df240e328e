declare module 'pdfkit/output' {
  /** The whole file, once the document has been ended. */
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}
