import { fight, talk, treasure, type Written } from './writing';

export const MOUNTAIN: Written[] = [
  {
    words:
      'A stone bounces past, and then a better aimed one. They hold a ledge three storeys up, with a heap of rocks and a tally scratched on the wall. A goat track leads round behind them (DC 13 Perception), and they have never thought to guard it.',
    doing: 'moving',
    scene: fight(
      '1d3 + 3 kobolds',
      'an ogre and 1d3 + 1 goblins',
      'a hill giant and an ogre',
      'a stone giant and a hill giant',
      '2 frost giants',
    ),
  },
  {
    words:
      'Bones come rattling down the cliff, and a broken stirrup. The nest is just above, and there are young to feed. The attack comes out of the wind, and is meant to knock someone over the edge for collecting later.',
    doing: 'moving',
    weather: 'fair',
    scene: fight('a hippogriff', 'a manticore', 'a wyvern', '2 chimeras', 'a roc'),
  },
  {
    words:
      'A door opens in the cliff where there was no door, and lets out a breath of warm, sour air. Their mine is short of hands. They carry one set of manacles for each of the party, in the right sizes.',
    scene: fight(
      'a duergar and 2 kobolds',
      '3 duergar',
      '1d3 + 4 duergar and an ogre',
      'an earth elemental and 1d4 + 7 duergar',
      'a stone golem and 1d4 + 7 duergar',
    ),
  },
  {
    words:
      'Pebbles trickle from above, and stop when anyone looks up. The party has been stalked since the last ridge. The spring comes from a crag overhead, at whoever is bent over a strap or a pot.',
    scene: fight('a dire wolf', '2 saber-toothed tigers', 'a troll', '2 trolls and 2 worgs', 'a behir'),
  },
  {
    words:
      'A call comes from above: “Rope! Throw down the rope!” It is the wrong way round, and it never changes. Those who died on this face were cut loose by their friends, and they go first for anyone who is tied to someone else.',
    time: 'night',
    scene: fight(
      '3 skeletons',
      '3 specters',
      'a wraith and a specter',
      '2 wraiths and 1d3 + 1 specters',
      '4 wraiths and 1d3 + 2 specters',
    ),
  },
  {
    words:
      'A war band, snow-blind and lost, blunders into the party at arm’s length. Both sides are equally surprised. They know of a cave nearby and cannot find it; anyone who shouts “Truce!” in the first round may yet share it with them.',
    weather: 'severe',
    scene: fight(
      '2 orcs',
      '1d2 + 4 orcs',
      '2 ogres and 1d4 + 5 orcs',
      '3 ettins and 1d4 + 5 orcs',
      '2 frost giants and 2 ogres',
    ),
  },
  {
    words:
      'The slope above is smooth, fat and perfectly white, and not one tree stands on it, though they grow on both sides. The snow underfoot sounds like a drum. Somewhere deep down it says whumph.',
    doing: 'moving',
    scene: { kind: 'avalanche', upslopeFeet: 600 },
  },
  {
    words:
      'High overhead, a line of goats is strolling out along a cornice that hangs like a breaking wave. The last and fattest stops to scratch. A blue crack opens behind it, quite slowly.',
    time: 'day',
    weather: 'fair',
    scene: { kind: 'avalanche', upslopeFeet: 1200 },
  },
  {
    words:
      'Every buckle begins to hum, and hair lifts under hoods. Thunder breaks below the party, not above. The first stone is the size of a fist, and splits a slab beside them. The nearest overhang is a dash away.',
    scene: { kind: 'hail', size: 'large', rounds: 2 },
  },
  {
    words:
      'A giant goat lies at the foot of a cliff, still warm. On a rock above sits the giant eagle that pushed it, too tired to lift it. It understands Common, and will go halves with anyone who has a knife and good manners.',
    doing: 'moving',
    scene: { kind: 'kill', name: 'half a giant goat', pounds: 70, quality: 'lean' },
  },
  {
    words:
      'The only level way is across a tarn, black and clear as a window. Twice a man’s height down, a mule lies on the bottom, fully loaded, with silver spilling from one pannier. The ice ticks like a cooling stove.',
    doing: 'moving',
    scene: { kind: 'thin-ice', dc: 13 },
  },
  {
    words:
      'A dwarf comes down the mountain backward, sweeping out her own tracks. Hedda Orrin has struck silver, and has lit no fire for four days in case anyone sees the smoke. Her nose is black and her speech is slurred. She insists that she is here for the view.',
    once: true,
    scene: talk('a frostbitten dwarf'),
  },
  {
    words:
      'The path narrows to a ledge one boot wide, with 2d4 seconds of falling beside it. Every load must be unpacked and passed along by hand, which takes an hour. The wind waits until the food is halfway over.',
    doing: 'moving',
    scene: { kind: 'survival-dice' },
  },
  {
    words:
      'A hand sticks out of old avalanche snow, holding up a silver flask as if to keep it dry. The flask is engraved “To Anders, who always comes back.” Someone in the nearest town still sets a place for him.',
    doing: 'moving',
    once: true,
    scene: treasure('Engraved silver flask', 40, 1),
  },
  {
    words:
      'A boulder clears its throat. The stone giant has been carving this valley for ninety years and would like an honest opinion. It takes the party for a dream, so nothing they say can offend it. For a thoughtful answer it points out which slopes are about to fall.',
    scene: talk('a stone giant who carves'),
  },
  {
    words:
      'A warm draught that smells of eggs leads to a crack in the rock 1d4 × 40 paces away. Inside are a steaming pool and room for all: a deep cave. On a ledge lies a neatly folded towel, twice as long as a man and still damp.',
    scene: talk('a draught of warm air'),
  },
  {
    words:
      'Pilgrims, 1d4 + 2 of them, are carrying a live coal to the summit in a clay pot, to show the sun what is wanted. They have burned their staves and their spare shirts to feed it. They beg wood for five hours, and will remember the giver by name in every town.',
    scene: talk('pilgrims with a live coal'),
  },
  {
    words:
      'A saddled axebeak comes picking its way down the scree, with one boot still in the stirrup. It is overjoyed to see anybody, and says so at length. In its saddlebag is half a map. The other half is wherever the other boot is.',
    once: true,
    scene: { kind: 'axebeak' },
  },
  {
    words:
      'Across the valley a light winks: three long, three long, three long. If it is answered, it spells out slowly DO NOT CAMP THERE. Then it goes out. Above the party, in the dark, hangs a whole mountainside of new snow.',
    time: 'night',
    weather: 'fair',
    scene: talk('a light that signals'),
  },
  {
    words:
      'An old man in a thin grey robe walks out of the storm, with no snow on him, and asks if the party can spare a bite. He is a young silver dragon, and is keeping score. Whoever feeds him finds that, until the storm ends, something very large is lying to windward.',
    weather: 'severe',
    scene: talk('an old man in grey'),
  },
];
