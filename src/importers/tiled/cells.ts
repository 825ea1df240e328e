import type { Transform } from '../../games/slagpit/arena/index.ts';
import { InputError, msg, quote } from '../../kernel/index.ts';
import { inflate } from './inflate.ts';
import type { TiledData, TiledLayer } from './model.ts';

/** A tile id without the four flags in its top bits. */
export const tileId = (gid: number): number => gid & 0x0fffffff;

export function flipsOf(gid: number): Transform {
  return { flipX: (gid & 0x80000000) !== 0, flipY: (gid & 0x40000000) !== 0, swap: (gid & 0x20000000) !== 0 };
}

/** The `count` global tile ids of a layer or of one of its chunks, flags and all. */
export function readCells(data: TiledData, layer: TiledLayer, count: number): Uint32Array {
  const gids = typeof data === 'string' ? decode(data, layer, count) : data;
  if (gids.length < count)
    throw new InputError(
      msg('its data is cut short: {found, plural, other {{found} cells}} of {count}.', { found: gids.length, count }),
    );
  if (gids.length > count) throw new InputError(msg('its data holds more cells than its size allows.'));
  const cells = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const gid = gids[index];
    if (typeof gid !== 'number' || gid >>> 0 !== gid)
      throw new InputError(msg('cell {number} is not a tile id.', { number: index + 1 }));
    cells[index] = gid;
  }
  return cells;
}

function decode(text: string, { encoding = 'base64', compression }: TiledLayer, count: number): ArrayLike<number> {
  if (encoding === 'csv') {
    const cells = text.split(',', count + 2);
    if (cells.at(-1)?.trim() === '') cells.pop();
    return cells.map((cell) => (/^\s*\d+\s*$/.test(cell) ? Number(cell) : NaN));
  }
  if (encoding !== 'base64')
    throw new InputError(msg('its encoding is {found}; only csv and base64 are known.', { found: quote(encoding) }));
  const packed = fromBase64(text);
  const bytes = compression ? inflate(packed, compression, count * 4) : packed;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length >> 2).map((_, index) => view.getUint32(index * 4, true));
}

function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch (error) {
    throw new InputError(msg('its {format} data is damaged or cut short.', { format: 'base64' }), { cause: error });
  }
}
