import { fight, talk, treasure, type Written } from './writing';

export const TUNDRA: Written[] = [
  {
    words:
      'They have kept level with the party for an hour, stopping when it stops. Now the howling ends, which is worse. They go for whoever is last or smallest, and try to drag that one off rather than win.',
    doing: 'moving',
    scene: fight(
      '3 wolves',
      '2 dire wolves and 1d3 + 1 wolves',
      '3 winter wolves',
      '1d2 + 4 winter wolves',
      '2 frost giants and 1d2 + 1 winter wolves',
    ),
  },
  {
    words:
      'Nothing has been eaten out here for a month, and the smell of the party’s food has carried over the horizon. There is no stalking and no roar, only a long, straight, stumbling charge at the packs. People are bitten only if they stand in the way.',
    scene: fight(
      'a dire wolf',
      'an owlbear',
      '1d2 + 3 saber-toothed tigers',
      '1d2 + 4 owlbears',
      'a remorhaz',
    ),
  },
  {
    words:
      'Laughter, out in the snow, passed from one side to the other. They have eaten their dogs, then their prisoners, and have just drawn lots among themselves. The loser is very glad to see the party, and will change sides if asked.',
    scene: fight(
      '2 gnolls',
      '1d2 + 4 gnolls',
      'a troll and 1d3 + 2 gnolls',
      '2 trolls and 1d4 + 3 gnolls',
      '4 trolls and 1d4 + 3 gnolls',
    ),
  },
  {
    words:
      'The wind has scoured the top off a burial mound, and those inside have come out to look for their roof. They wear green bronze and reindeer teeth. They take tents, hides and cloaks, and lie down again if the mound is covered.',
    time: 'night',
    scene: fight(
      '1d2 + 2 skeletons',
      'a wight and 2 skeletons',
      '2 wights and 1d4 + 3 skeletons',
      'a wraith and 1d2 + 2 wights',
      '3 wraiths and 1d2 + 2 wights',
    ),
  },
  {
    words:
      'The storm has faces in it. They pluck at hoods and tent pegs, and shout the party’s names in each other’s voices. They hate a flame above all things, and will chase a thrown torch for a round.',
    weather: 'severe',
    scene: fight(
      '2 ice mephits',
      '1d2 + 4 ice mephits',
      'an air elemental and 1d3 + 1 ice mephits',
      '2 air elementals and 1d3 + 2 ice mephits',
      '2 invisible stalkers and 2 air elementals',
    ),
  },
  {
    words:
      'Outcasts, with their clan marks cut from their sleeves. One walks ahead with empty hands and asks to share the fire, counting weapons as he talks. The others are already crawling round behind, under white hides.',
    scene: fight(
      'a scout and 1d2 + 1 tribal warriors',
      'a berserker and 2 scouts',
      '1d2 + 3 berserkers',
      'a gladiator and 1d2 + 3 berserkers',
      '3 gladiators, a druid and 1d2 + 3 berserkers',
    ),
  },
  {
    words:
      'A shadow crosses the snow, turns, and crosses again, lower. The hunt is for one animal or one small person, to be carried off alive. There is no cover in sight, except lying flat under something white.',
    time: 'day',
    weather: 'fair',
    scene: fight(
      'a giant vulture',
      'a white dragon wyrmling',
      'a young white dragon',
      '2 young white dragons',
      'an adult white dragon',
    ),
  },
  {
    words:
      'First a clicking like a thousand knitting needles, then a fog with antlers in it: reindeer, 2d6 × 100 of them, parting round the party as if it were a rock. Inside the herd it is almost warm. They leave behind an old bull, who kneels and does not get up.',
    scene: { kind: 'kill', name: 'an old reindeer', pounds: 90, quality: 'lean' },
  },
  {
    words:
      'Ravens stand in a ring on a hill that turns out to be a mammoth. Something has opened it with one stroke, eaten only the heart, and gone north. The meat beneath the hide still steams. Whatever did it may think of this as its larder.',
    doing: 'moving',
    scene: { kind: 'kill', name: 'a mammoth', pounds: 300, quality: 'fatty' },
  },
  {
    words:
      'A young woman in one mitten walks up out of the waste and asks, formally, not to be helped. Ketta must last three nights alone to be counted grown, and lost her flint on the first. She may take no gift, but nothing forbids her to find things, or to win a bet.',
    once: true,
    scene: talk('a young woman in one mitten'),
  },
  {
    words:
      'Herders on skis, 1d4 + 2 of them, stop a spear’s throw off and stand their spears in the snow. They trade dried meat for iron, weight for weight, and their eldest tastes the wind and says truly what the weather will do next. It is rude to ask how many deer they own.',
    weather: 'fair',
    scene: talk('herders on skis'),
  },
  {
    words:
      'A wild axebeak stands on a hummock with its neck feathers up like a chimney brush. It stamps, bows, and lays a frozen lemming before the finest bird in the party, or failing that the finest hat. It will follow all day unless it gets an answer.',
    doing: 'moving',
    scene: { kind: 'axebeak' },
  },
  {
    words:
      'The going turns beautifully flat, and dead reeds stick up on either hand. It is a pond, with a warm spring under it. The snow in the last few footprints is turning slowly grey.',
    doing: 'moving',
    scene: { kind: 'thin-ice', dc: 12 },
  },
  {
    words:
      'A cloud the color of a bruise slides in against the wind. A ptarmigan drops dead at someone’s feet. Then the stones begin to land, as big as walnuts, and bounce waist high.',
    scene: { kind: 'hail', size: 'medium', rounds: 3 },
  },
  {
    words:
      'A white fox sits just out of reach, being charming. It rolls over; it chases its tail. Anyone who looks away from it (DC 12 Insight) sees the other 1d4 + 2, backing out of the packs with their mouths full.',
    doing: 'halted',
    scene: { kind: 'survival-dice' },
  },
  {
    words:
      'A tent, laced shut from inside. In it are four bedrolls, four pairs of boots, four bowls of frozen stew, and a surveyor’s brass sighting glass. There are no bodies, and no tear in the canvas. The last line in the daybook is “They seem friendly.”',
    doing: 'moving',
    once: true,
    scene: treasure('Surveyor’s sighting glass', 75, 2),
  },
  {
    words:
      'A frost giant comes by, bent double, peering at the ground and calling “Button! Button!” Button is a mammoth calf. The giant has no wish to fight and is close to tears. She will pay for news with a cheese the size of a cartwheel, and she remembers liars.',
    once: true,
    scene: talk('a frost giant who has lost her calf'),
  },
  {
    words:
      'A giant owl lands without a sound, and scratches in the snow, in good Common, that it has been watching the party and has some notes. For a cut of meat it draws what lies within a day’s march. For nothing, it lists what they are doing wrong.',
    time: 'night',
    weather: 'fair',
    scene: talk('a giant owl with advice'),
  },
  {
    words:
      'The party strikes a fresh trail: the same number of travellers, the same boots, the same hitch in one stride. It cannot be their own, for they have kept straight (DC 12 Survival to be sure). It leads to a good windbreak, ready built, and does not lead away.',
    doing: 'moving',
    scene: talk('a trail just like their own'),
  },
  {
    words:
      'Shapes loom up, and the wind falls away: musk oxen, in a ring, with their calves in the middle. A DC 13 Animal Handling check lets the party crouch in their lee, as good as a fur tent, until the storm ends. Nobody may light a fire, and the smell lasts a tenday.',
    weather: 'severe',
    scene: talk('a ring of musk oxen'),
  },
];
