// Writes the manual's pages on the house rules from the rules themselves. A test fails when they are out of step.
import { writeFile } from 'node:fs/promises';
import { rulePages } from './manual/rule-pages.ts';

for (const [path, text] of await rulePages()) await writeFile(path, text);
