import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Desk, valueOf } from '../desk';

// This file is frozen. If a change stops it opening, the change needs a migration.
const text = readFileSync('test/storage/format-1.coldtrail.json', 'utf8');

describe('a backup in format 1', () => {
  it('opens whole, at the roll where it was left', async () => {
    const desk = new Desk();
    await desk.open(valueOf(await desk.engine.restore(new Blob([text]))));
    // The axebeak's next check falls three hours of riding after 11:00, with the dogs' four hours of rest between.
    expect([desk.shell.time, desk.asks.map((ask) => ask.title)]).toEqual([
      '18:00',
      ['Animal Handling check'],
    ]);

    const { campaign, pending, journal } = JSON.parse(text);
    const again = JSON.parse(await valueOf(await desk.engine.backUp(desk.id)).blob.text());
    expect(again).toMatchObject({ campaign, pending, journal });
  });
});
