import { expose as exposeApi, transferHandlers, type Endpoint, type TransferHandler } from 'comlink';
import { causeOf } from '../../kernel/index.ts';

type Thrown = TransferHandler<{ value: unknown }, { isError: boolean; value: object }>;

/** Offers a worker's functions to the page. Comlink sends only an error's English, so its `text` is added. */
export function expose(api: object, endpoint?: Endpoint): void {
  const plain = transferHandlers.get('throw') as Thrown;
  transferHandlers.set('throw', {
    ...plain,
    serialize(thrown) {
      const [sent, transferred] = plain.serialize(thrown);
      return [sent.isError ? { ...sent, value: { ...sent.value, text: causeOf(thrown.value) } } : sent, transferred];
    },
  } satisfies Thrown);
  exposeApi(api, endpoint);
}
