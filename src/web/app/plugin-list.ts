/** The folder of index.html. Every script is one below it, whether a page or a worker runs it. */
const APP_FOLDER = import.meta.env.DEV ? location.origin : import.meta.url.replace(/[^/]+\/[^/]+$/, '');

/** The addresses of the plug-ins that the host lists in plugins.json. A host with no such list has none. */
export async function pluginUrls(): Promise<string[]> {
  const response = await fetch(new URL('plugins.json', APP_FOLDER)).catch(() => undefined);
  const list: unknown = response?.ok ? await response.json().catch(() => []) : [];
  if (!Array.isArray(list) || !list.every((path) => typeof path === 'string')) {
    throw new Error('plugins.json: expected a list of paths, such as ["plugins/0.js"].');
  }
  return list.map((path) => new URL(path, APP_FOLDER).href);
}
