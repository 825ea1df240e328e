export const FRONT_FLAG: string;
export function readCatalogue(file: string, flag?: string): Record<string, string>;
