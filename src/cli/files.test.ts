import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../test/cli.ts';
import { checkWritable, writeOutput } from './files.ts';

test('output for a link goes to its file, and the link stays', async () => {
  const folder = scratch();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old');
  symlinkSync(file, link);
  await writeOutput(link, 'new');
  expect([lstatSync(link).isSymbolicLink(), readFileSync(file, 'utf8')]).toEqual([true, 'new']);
});

test('output for a pipe goes down it, and the pipe stays', async () => {
  const pipe = join(scratch(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  await checkWritable(pipe);
  const [text] = await Promise.all([readFile(pipe, 'utf8'), writeOutput(pipe, 'figures')]);
  expect([lstatSync(pipe).isFIFO(), text]).toEqual([true, 'figures']);
});
