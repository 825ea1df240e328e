import { expect, test } from 'vitest';
import type { Control, Controls } from '../../companion/index.ts';
import { lastTapOf } from './last-tap.ts';

const pick = (length: number): Control => ({
  ...{ kind: 'pick', label: '', default: 0 },
  choices: Array.from({ length }, (_, value) => ({ value, label: '' })),
});
const flag: Control = { kind: 'flag', label: '', default: false };
const text: Control = { kind: 'text', label: '', default: '' };

test.each<[Controls, (string | undefined)[]]>([
  [{ who: pick(3) }, [undefined, 'who']],
  [{ room: text, status: pick(3) }, [undefined, 'status']],
  [{ who: pick(5), kind: pick(3) }, ['who', 'kind']],
  [{ who: pick(6), careful: flag }, ['who', 'careful']],
  [{ by: pick(6), victim: pick(4), carrier: flag, near: flag }, ['by', 'victim']],
  [{ by: pick(10), victim: pick(8), carrier: flag, near: flag }, [undefined, 'victim']],
  [{ kind: pick(3), place: text }, [undefined, undefined]],
  [{ larva: flag }, [undefined, undefined]],
])('form %# ends in a tap on these rows and columns', (controls, names) => {
  const last = lastTapOf(controls);
  expect([last?.rows?.name, last?.columns.name]).toEqual(names);
});
