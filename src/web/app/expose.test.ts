import { wrap } from 'comlink';
import { expect, onTestFinished, test } from 'vitest';
import { causeOf, InputError, msg } from '../../kernel/index.ts';
import { expose } from './expose.ts';

test('the message behind an error crosses from a worker to its page', async () => {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const text = msg('There is no seat {seat}.', { seat: 9 });
  expose(() => Promise.reject(new InputError(text)), port1);
  const error = await wrap<() => Promise<unknown>>(port2)().catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ message: 'There is no seat 9.' });
  expect(causeOf(error)).toEqual(text);
});
