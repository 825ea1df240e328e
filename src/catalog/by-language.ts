/** What `import.meta.glob` found among the catalogues, by the code of each language. */
export function byLanguage<Found>(files: Record<string, Found>): Readonly<Record<string, Found>> {
  return Object.fromEntries(Object.entries(files).map(([path, found]) => [path.replace(/^.*\/|\.po$/g, ''), found]));
}
