import { describe, expect, it } from 'vitest';
import { pack, unpack } from '../../src/link/wire';
import { Desk, valueOf } from '../desk';

describe('a message on the wire', () => {
  it('keeps the numbers that JSON would lose', () => {
    const message = { days: [Infinity, -Infinity, NaN, 0.5, null], text: 'two\nlines ❄' };
    expect(unpack(pack(message))).toEqual(message);
  });

  it('keeps every byte of a file, and its type', async () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const packed = pack({ name: 'a\nb', blob: new Blob([bytes], { type: 'text/csv' }) });
    const { name, blob } = unpack(new Uint8Array(await packed.arrayBuffer()));
    expect([name, blob.type, new Uint8Array(await blob.arrayBuffer())]).toEqual(['a\nb', 'text/csv', bytes]);
  });

  it('cannot use the same bytes for two files, or bytes that it does not have', () => {
    const framed = (...spans) =>
      new TextEncoder().encode(
        `${JSON.stringify(spans.map(([from, to]) => ({ $blob: { from, to } })))}\nabc`,
      );
    expect(() => unpack(framed([0, 3], [0, 3]))).toThrow('out of place');
    expect(() => unpack(framed([0, 4]))).toThrow('out of place');
  });

  it('carries each screen of the sample unchanged', async () => {
    const desk = new Desk();
    await desk.open(valueOf(await desk.engine.createSample()));
    for (const screen of 'travel camp rest party gear animals town hazard plan journal rules'.split(' ')) {
      await desk.view(screen);
      expect(unpack(pack(desk.snapshot)), screen).toEqual(desk.snapshot);
    }
  });
});
