import { benchWorkshop } from './data-rules.ts';
import { benchEngines } from './engines.ts';
import { benchSooner } from './lab/sooner.ts';
import { machine } from './measure.ts';
import { benchScaling } from './scaling.ts';

console.log(machine());
const verdicts = [...(await benchEngines()), ...(await benchWorkshop()), ...(await benchScaling())];
// The first release takes most of a minute over each rule, so bench/sooner.ts has them all, and this every seventh.
verdicts.push(...(await benchSooner((_rule, index) => index % 7 === 0)));
console.log(`\nTargets\n${verdicts.join('\n')}`);
