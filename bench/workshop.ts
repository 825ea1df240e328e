// What rules as data cost, by itself: `node scripts/bench.js workshop`.
import { benchWorkshop } from './data-rules.ts';
import { machine } from './measure.ts';

console.log(machine());
console.log(`\nTargets\n${(await benchWorkshop()).join('\n')}`);
