// How much sooner a comparison ends than in the first release: `node scripts/bench.js sooner [rule …]`.
import { benchSooner } from './lab/sooner.ts';
import { machine } from './measure.ts';

const named = process.argv.slice(2);
console.log(machine());
const verdicts = await benchSooner((rule) => named.length === 0 || named.includes(rule));
console.log(`\nTargets\n${verdicts.join('\n')}`);
