// Writes any kind of PNG with any filters, straight from the specification, and shares no code with the reader.
import { crc32, deflateSync } from 'node:zlib';

export const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export function chunk(name: string, data: Uint8Array) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

function predicted(filter, left, above, corner) {
  if (filter !== 4) return [0, left, above, (left + above) >> 1][filter] ?? 0;
  const distance = (value) => Math.abs(left + above - corner - value);
  return [left, above, corner].reduce((best, value) => (distance(value) < distance(best) ? value : best));
}

function packed(samples: number[], depth: number) {
  const row = Buffer.alloc(Math.ceil((samples.length * depth) / 8));
  samples.forEach((sample, place) => {
    if (depth === 16) row.writeUInt16BE(sample, 2 * place);
    else row[(place * depth) >> 3] |= sample << (8 - depth - ((place * depth) & 7));
  });
  return row;
}

/** `pixel(x, y)` gives a pixel's samples. The rows take their filters from `filters` in turn. */
export function writePng({ width, height, pixel, type = 2, depth = 8, filters = [0], ...rest }) {
  const { interlaced = false, level = 6, table, opacities } = rest;
  const step = Math.ceil((CHANNELS[type] * depth) / 8);
  const rows = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    let above = [];
    for (let y = top; y < height && left < width; y += down) {
      const samples = [];
      for (let x = left; x < width; x += across) samples.push(...pixel(x, y));
      const row = packed(samples, depth);
      const filter = filters[(rows.length / 2) % filters.length];
      const guess = (at) => predicted(filter, row[at - step] ?? 0, above[at] ?? 0, above[at - step] ?? 0);
      rows.push(Buffer.of(filter), filter === 0 ? row : row.map((byte, at) => byte - guess(at)));
      above = row;
    }
  }
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, Number(interlaced));
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const stream = deflateSync(Buffer.concat(rows), { level });
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...(table ? [chunk('PLTE', Buffer.from(table))] : []),
    ...(opacities ? [chunk('tRNS', Buffer.from(opacities))] : []),
    chunk('IDAT', stream.subarray(0, 1)),
    chunk('IDAT', stream.subarray(1)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
