import { basename, dirname } from 'node:path';
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { runnerImport, type Plugin } from 'vite';

/**
 * Importing a module as `?cover` gives the URL of its `Cover`, drawn once as an SVG file. The front page then shows
 * each game's own art without loading the script that draws it.
 */
export const covers: Plugin = {
  name: 'covers',
  enforce: 'pre',
  async load(id) {
    const [file = '', query = ''] = id.split('?');
    if (!new URLSearchParams(query).has('cover')) return null;
    const { module } = await runnerImport<{ Cover: ComponentType }>(file, { oxc: { jsx: { development: false } } });
    const source = renderToStaticMarkup(createElement(module.Cover)).replace(
      '<svg',
      '<svg xmlns="http://www.w3.org/2000/svg"',
    );
    if (this.environment.mode === 'dev')
      return `export default ${JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`)};`;
    const asset = this.emitFile({ type: 'asset', name: `${basename(dirname(file))}.svg`, source });
    return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
  },
};
