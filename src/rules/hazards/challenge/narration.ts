import type { WinterSkill } from '../../state/hazards/challenge';

/** Each follows a member's name. Nature has one for every success of a whole challenge. */
const LINES: Record<WinterSkill, string[]> = {
  athletics: [
    'heaves deadfall off a ledge under the cliff, and for once the wind goes by overhead.',
    'cuts blocks from the drift until dark. The wall is crooked, and it holds.',
    'drags a whole dead pine back to camp, a heave at a time.',
    'chops chest-deep through the lake ice, and black water wells up in the hole.',
    'breaks trail through snow up to the chest, to a hollow that the storms have missed.',
  ],
  nature: [
    'picks a drift on the lee side and hollows it out. By midnight the roof is glazed and nobody is shivering.',
    'sets snares along a run under the willows. Two hares hang stiff in them by morning.',
    'peels a birch to the pale inner bark and boils it. It tastes of wet rope, and it is food.',
    'finds a squirrel’s hoard under the roots of a spruce, and leaves it a handful.',
    'reads the ring round the moon, and has everyone under cover an hour before the storm.',
    'scrapes gray lichen off the rocks and soaks it twice. The broth is bitter, but it stays down.',
    'knocks the resin knots out of a rotten stump. They burn even in the wet.',
    'marks where the ptarmigan dive into the snow at dusk, and takes three with bare hands.',
    'brews spruce needles until the bleeding gums begin to heal.',
    'lines every boot with dry sedge. For the first time in days, there is feeling in everyone’s toes.',
    'lowers a line where two currents meet under the ice, and hauls up a burbot as long as an arm.',
    'digs down to a bog where last autumn’s berries still hang, frozen and sweet.',
  ],
  perception: [
    'sees ravens circling, and follows them to an elk that the wolves have only half finished.',
    'notices a strap sticking out of a drift. The traveller has no more use for the blankets, or the flint.',
    'hears water running under the snow, and finds a spring that has not frozen.',
    'spots a thread of steam on the hillside: a den, empty, and still lined with dry grass.',
    'makes out an old blaze on a trunk, then another. They lead to a trapper’s cache.',
  ],
  diplomacy: [
    'steps between two friends and the last strip of meat, and talks until both are ashamed.',
    'gets everyone describing the first meal they will order at home. Somebody laughs.',
    'sits up with the one who has stopped speaking, and in the morning they take their turn at the fire.',
    'has the rations shared out in full view, by lot, and the muttering stops.',
  ],
  endurance: [
    'gives up a place by the fire and stands the whole night’s watch, so that the rest can sleep.',
    'goes three days without eating and tells nobody. The stores last.',
    'walks out into the storm after the lost pack, and walks back in with it.',
    'carries the weakest on their back, hour after hour, and never mentions it.',
  ],
  stealth: [
    'lies downwind of the herd from dawn to dusk, and learns where it beds down.',
    'follows a fox on its rounds unseen, and marks each place where it stops to dig.',
    'crawls to the lip of a ravine, and looks down on more tracks than anyone has seen in weeks.',
    'slips past a sleeping bear to the sheltered valley behind its den.',
  ],
};

export function narrate(name: string, skill: WinterSkill, told: number): string {
  return `${name} ${LINES[skill][told % LINES[skill].length]}`;
}
