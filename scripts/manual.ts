// Writes the manual's pages on the house rules and hooks from the code. A test fails when they are out of step.
import { writeFile } from 'node:fs/promises';
import { generatedPages } from './manual/pages.ts';

for (const [path, text] of await generatedPages()) await writeFile(path, text);
