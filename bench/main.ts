import { benchEngines } from './engines.ts';
import { machine } from './measure.ts';

console.log(machine());
const verdicts = await benchEngines();
console.log(`\nTargets\n${verdicts.join('\n')}`);
