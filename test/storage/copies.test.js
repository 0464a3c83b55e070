import { afterEach, describe, expect, it, vi } from 'vitest';
import { Desk, valueOf } from '../desk';
import { Party } from '../party';

const HOUR = { type: 'halt', minutes: 60 };
const fileOf = async (desk) => valueOf(await desk.engine.backUp(desk.id)).blob;
const offer = async (desk, file) => valueOf(await desk.engine.offerBackup(file));
const leads = async (desk, file) =>
  (await offer(desk, file)).copies.map(({ name, lead }) => `${name}: ${lead}`).sort();

/** One campaign on two devices. */
async function parted() {
  const [laptop, tablet] = [await Desk.of(new Party({ diceMode: 'app' }).add('Ada')), new Desk()];
  await laptop.do({ type: 'addMember', sheet: { name: 'Bram' } });
  await tablet.open(await offer(tablet, await fileOf(laptop)));
  return { laptop, tablet };
}

const rest = () => undefined;
const play = (desk) => desk.do(HOUR);
const playAndUndo = (desk) => play(desk).then(() => desk.undo());
const recruit = (desk) => desk.do({ type: 'addMember', sheet: { name: 'Cora' } });
/** It leaves nothing in the journal. */
const switchDice = (desk) => desk.do({ type: 'setDiceMode', mode: 'table' });

afterEach(() => vi.restoreAllMocks());

describe('a backup of a campaign that the device has', () => {
  it.each([
    ['neither has moved', rest, rest, 'same'],
    ['only the tablet has', rest, recruit, 'file'],
    ['only the laptop has', recruit, rest, 'device'],
    ['both have', play, recruit, 'both'],
    ['the laptop has undone all that it did', playAndUndo, recruit, 'file'],
    ['the tablet has undone all that it did', recruit, playAndUndo, 'device'],
    ['both have undone all that they did', playAndUndo, playAndUndo, 'same'],
    ['the laptop has undone what they shared', (desk) => desk.undo(), recruit, 'both'],
    [
      'the laptop has undone that and gone another way',
      (desk) => desk.undo().then(() => recruit(desk)),
      rest,
      'both',
    ],
    ['the laptop’s only change is not in the journal', switchDice, recruit, 'both'],
  ])('is compared when %s', async (_, onLaptop, onTablet, lead) => {
    const { laptop, tablet } = await parted();
    await onLaptop(laptop);
    await onTablet(tablet);
    expect(await leads(await laptop.reopened(), await fileOf(tablet))).toEqual([`Test: ${lead}`]);
    expect(valueOf(await laptop.engine.list()).campaigns).toHaveLength(1);
  });

  it('is compared with every copy, and with no other campaign of that name', async () => {
    const { laptop, tablet } = await parted();
    await laptop.engine.copy(laptop.id);
    await laptop.engine.restore(await fileOf(await Desk.of(new Party())));
    await play(laptop);
    await recruit(tablet);
    expect(await leads(laptop, await fileOf(tablet))).toEqual(['Test (2): file', 'Test: both']);
  });

  it('is known for an earlier state when it was made from a copy', async () => {
    const { laptop } = await parted();
    await play(laptop);
    const copy = valueOf(await laptop.engine.copy(laptop.id));
    await recruit(laptop);
    const { blob } = valueOf(await laptop.engine.backUp(copy));
    expect(await leads(laptop, blob)).toEqual(['Test (2): same', 'Test: device']);
  });

  it('replaces it when told to, in every tab, and can go back and forth', async () => {
    const { laptop, tablet } = await parted();
    laptop.neighbour = await laptop.reopened();
    for (const [from, to] of [
      [tablet, laptop],
      [laptop, tablet],
      [tablet, laptop],
    ]) {
      await recruit(from);
      const file = await fileOf(from);
      const { copies } = await offer(to, file);
      expect(copies.map(({ lead }) => lead)).toEqual(['file']);
      await to.open(valueOf(await to.engine.replace(file, copies[0])));
      expect(await to.stored()).toEqual(await from.stored());
      expect(to.shell.undo).toBeNull();
    }
    expect((await laptop.neighbour.view('party')).members).toHaveLength(5);
  });

  it('leaves none of a longer journal behind', async () => {
    const { laptop, tablet } = await parted();
    await recruit(laptop);
    const file = await fileOf(tablet);
    valueOf(await laptop.engine.replace(file, (await offer(laptop, file)).copies[0]));
    expect(await laptop.stored()).toEqual(await tablet.stored());
  });

  it('does not replace a campaign that has moved since they were compared', async () => {
    const { laptop, tablet } = await parted();
    const file = await fileOf(tablet);
    const { copies } = await offer(laptop, file);
    await recruit(laptop);
    const before = await laptop.stored();
    expect((await laptop.engine.replace(file, copies[0])).refused.message).toMatch(/has changed/);
    expect(await laptop.stored()).toEqual(before);
  });

  it('leaves the campaign whole, undo and all, if the disk fills halfway', async () => {
    const { laptop, tablet } = await parted();
    await recruit(tablet);
    const file = await fileOf(tablet);
    const [{ copies }, before] = [await offer(laptop, file), await laptop.stored(), await tablet.stored()];
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(console, 'error').mockImplementation(rest);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
      if (this.name === 'entries') throw new DOMException('The disk is full.', 'QuotaExceededError');
      return put.call(this, value, key);
    });
    expect((await laptop.engine.replace(file, copies[0])).refused.message).toMatch(/no room left/);
    expect(await laptop.stored()).toEqual(before);
    expect((await laptop.reopened()).shell.undo).toMatch(/Bram/);
  });
});
