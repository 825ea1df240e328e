import { benchEngines } from './engines.ts';
import { machine } from './measure.ts';
import { benchScaling } from './scaling.ts';

console.log(machine());
const verdicts = [...(await benchEngines()), ...(await benchScaling())];
console.log(`\nTargets\n${verdicts.join('\n')}`);
