import type { Campaign } from '../state/campaign';
import type { Breed } from '../state/animals';

const HORSES = 'Bramble Clover Dapple Ginger Hazel Nutmeg Parsnip Russet Thistle Barley Cobble Marrow';

const NAMES: Record<Breed, string> = {
  dog: `Ash Birch Cinder Drift Ember Flint Gale Hob Ivy Juniper Kettle Lark Moss Nettle Onyx Pip Quill Rook Sleet Tansy
    Umber Vole Wick Yarrow Bracken Cairn Dusk Fern Grit Holly Inky Jot Knot Loam Mitten Nib Otter Pebble Rime Soot
    Tinder Wisp Burr Chalk Dram Eddy Fell Gorse Husk Larch Mull Nock Peat Rowan Sedge Tarn Whin Alder Bodkin Crumb
    Floe Hearth Scree Tuft`,
  axebeak: 'Biter Grudge Hatchet Spite Gristle Bicker Clack Sulk Pester Snipe',
  'riding-horse': HORSES,
  'draft-horse': HORSES,
};

/** The first of `names` that no animal or vehicle has, numbered once they run out. */
export function freeName(c: Campaign, names: readonly string[], from = 0): string {
  const taken = new Set([...c.animals, ...c.vehicles].map((one) => one.name));
  for (let round = from; ; round++) {
    const name = names
      .map((one) => (round ? `${one} ${round + 1 - from}` : one))
      .find((one) => !taken.has(one));
    if (name) return name;
  }
}

export function nameFor(c: Campaign, kind: Breed): string {
  return freeName(c, NAMES[kind].split(/\s+/));
}
