import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from './setup/shell.js';

/** The licence of every package that one of these bundled files came from, as Markdown. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(resolve(root, folder, name), 'utf8');
    const { name, version, license = 'see below' } = JSON.parse(read('package.json'));
    const texts = readdirSync(resolve(root, folder), { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
      .map((entry) => read(entry.name).trim());
    return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return `# Licences of the packages bundled into the command line\n\n${notices.join('\n\n')}\n`;
}
