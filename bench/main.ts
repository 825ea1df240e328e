import { benchWorkshop } from './data-rules.ts';
import { benchEngines } from './engines.ts';
import { machine } from './measure.ts';
import { benchScaling } from './scaling.ts';

console.log(machine());
const verdicts = [...(await benchEngines()), ...(await benchWorkshop()), ...(await benchScaling())];
console.log(`\nTargets\n${verdicts.join('\n')}`);
