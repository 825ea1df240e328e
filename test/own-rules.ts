// A data rule for tests of where rules travel. Whoever first ends three turns wins by it.
import { readFileSync } from 'node:fs';
import type { DataRule } from '../src/workshop/index.ts';

export const LAST_BELL = JSON.parse(readFileSync('test/fixtures/rule/v1.json', 'utf8')) as DataRule;

/** Another rule under the same id. */
export const OTHER_BELL: DataRule = { ...LAST_BELL, title: 'Other bell', clauses: [{ word: 'note', text: 'Ring.' }] };

/** Text that would do something in a page, a message's pattern or a spreadsheet. */
export const AWKWARD = `=1+1 <img src=x onerror=alert(1)> {mode} '{' "q"`;
