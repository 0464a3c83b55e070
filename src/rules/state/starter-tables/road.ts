import { fight, talk, treasure, type Written } from './writing';

export const ROAD: Written[] = [
  {
    words:
      'A sled lies on its side across the road, and a voice under it calls for help. Its load is stones, under a blanket (DC 13 Perception). The robbers rise from the drifts on both sides. They want food before coin, and break when the first of them falls.',
    doing: 'moving',
    scene: fight(
      '1d3 + 3 bandits',
      'a bandit captain and 1d4 + 1 bandits',
      '2 veterans and 1d3 + 2 thugs',
      'a gladiator, 2 veterans and 1d4 + 1 scouts',
      'an assassin, 2 gladiators and 1d4 + 2 scouts',
    ),
  },
  {
    words:
      'They have learned that a sled means meat. One shows itself and limps, to draw someone off; the rest come in low from downwind. The leader wears a scrap of red harness. Ten days’ rations, thrown well away, buy them off.',
    scene: fight(
      '3 wolves',
      '2 dire wolves and 1d3 + 1 wolves',
      '2 winter wolves and 1d3 + 3 wolves',
      '1d2 + 4 winter wolves',
      'a frost giant and 1d2 + 4 winter wolves',
    ),
  },
  {
    words:
      'Bare feet, and frost in their eyebrows. They go along the road putting out fires, and ask very gently for every tinderbox and lamp. “It only hurts while you are warm.” They fight anyone who strikes a spark.',
    scene: fight(
      '1d3 + 3 cultists',
      'a cult fanatic and 1d4 + 2 cultists',
      '3 cult fanatics and 1d3 + 2 ice mephits',
      'a mage, 3 cult fanatics and 1d3 + 2 ice mephits',
      '2 mages, 2 air elementals and 2 cult fanatics',
    ),
  },
  {
    words:
      'A lost caravan’s crew, still roped together at the waist, still walking to town. The first carries a lantern full of snow. They reach for anything warm. One has a letter in its mitten, addressed to a house in the next town.',
    time: 'night',
    scene: fight(
      '1d2 + 2 zombies',
      'a ghast and 1d3 + 2 zombies',
      '2 wights and 1d4 + 3 zombies',
      'a wraith, 2 wights and 1d3 + 2 ghouls',
      '3 wraiths and 1d2 + 2 wights',
    ),
  },
  {
    words:
      'A tree trunk lies across the road, under a board that reads TOL in tar. The toll is one animal, or one boot from everybody. The collectors are vain of their sign, and can be argued into nearly anything that is written down.',
    doing: 'moving',
    scene: fight(
      '1d2 + 2 goblins',
      'an ogre and 1d3 + 1 goblins',
      'an ettin and 2 ogres',
      '2 trolls and an ogre',
      '1d2 + 3 hill giants',
    ),
  },
  {
    words:
      'They come in under the noise of the storm, wrapped in stolen bedsheets. Some fight while the others cut packs loose, and all run after three rounds with whatever they hold. In ten minutes their tracks are gone.',
    weather: 'severe',
    scene: fight(
      '1d3 + 3 kobolds',
      '2 bugbears and 1d3 + 1 goblins',
      '1d3 + 3 bugbears and an ettin',
      '2 onis',
      '3 onis',
    ),
  },
  {
    words:
      'A tinker, Osk Tallow, stumbles up with both hands in his armpits. His last tinder has blown away, and he has stopped shivering. An hour at a fire saves his fingers. He can pay only in mended buckles and in what he knows: who in the next town is hoarding wood.',
    once: true,
    scene: talk('a freezing tinker'),
  },
  {
    words:
      'A courier comes the other way on an axebeak in a knitted neck-warmer. It has seen you, and has begun to bob and boom. “Oh no,” she says. “Sorry. He does this.” While it lasts she trades the news of the town ahead for the news of the one behind.',
    doing: 'moving',
    scene: { kind: 'axebeak' },
  },
  {
    words:
      'Woodcutters, 1d4 + 2 of them, are hauling one whole spruce by hand, and singing to keep step. Their dogs were eaten last month. They will give wood for twenty hours of fire for a day’s food each, and will not take coin: “You can’t boil it.”',
    scene: talk('hungry woodcutters'),
  },
  {
    words:
      'A draft horse stands dead in its traces, frozen upright, with a blanket tucked carefully over its back. The sledge is empty. One set of footprints goes on toward town, and stops twice to turn round. The meat is sound.',
    doing: 'moving',
    scene: { kind: 'kill', name: 'a frozen draft horse', pounds: 120, quality: 'lean' },
  },
  {
    words:
      'The marker poles have been moved. The new line curves gently off toward nothing, and the old holes still show, plugged with snow (DC 13 Perception or Survival). Whoever misses that loses an hour, and ends at a cold camp with a heap of other people’s boots.',
    doing: 'moving',
    scene: talk('a line of marker poles'),
  },
  {
    words:
      'The bridge has lost its middle, and sled tracks swing down over the creek instead. The ice there is grey, and water can be heard chuckling under it. One set of tracks does not come up the far bank.',
    doing: 'moving',
    scene: { kind: 'thin-ice', dc: 10 },
  },
  {
    words:
      'The wind drops, and something pings off a buckle. Then comes a hiss like a dragged chain, and a white wall walks up the road. There is just time to get under something.',
    scene: { kind: 'hail', size: 'small', rounds: 4 },
  },
  {
    words:
      'A corner of brass shows in the rut: a case of twelve glass lamp chimneys, packed in straw, and not one broken. The lid bears a merchant’s mark. She has already claimed them as stolen, and has named a carter who did not do it.',
    doing: 'moving',
    once: true,
    scene: treasure('Case of lamp chimneys', 36, 9),
  },
  {
    words:
      'Guards from the nearest town, 1d4 + 1 of them, want everyone to pull down their scarves. They are after someone who ran off with the key of the granary, and they have a drawing. It is so bad that it looks a little like one of the party.',
    scene: talk('guards with a drawing'),
  },
  {
    words:
      'A family comes by, pulling a grandmother on a door. They have given up on their town and are making for another, which they have heard has plenty. It has not. The children do not beg, but they watch the packs. Whoever shares goes short.',
    scene: { kind: 'survival-dice' },
  },
  {
    words:
      'A lead dog trots up alone, trailing a chewed trace, with balls of ice between her toes. She takes a sleeve in her teeth and pulls. Her musher lies 1d4 × 80 paces off the road with a broken leg, and has about an hour left.',
    scene: talk('a lead dog on her own'),
  },
  {
    words:
      'A lantern comes along the road at walking pace, with nobody holding it. It stops by the party, and a tired voice asks how far it is to town. Told the truth, the ghost thanks them and says what it passed on the way. Told a lie, it comes back every night to ask again.',
    time: 'night',
    once: true,
    scene: talk('a lantern with no bearer'),
  },
  {
    words:
      'A smell of onions, and then a hut on runners behind two goats, with smoke coming from its pipe. Mother Brisket sells soup at 1 sp a bowl and ten minutes by her stove at 2. She hears everything on this road, and would like to hear about you.',
    weather: 'fair',
    scene: talk('Mother Brisket and her soup'),
  },
  {
    words:
      'A bell is ringing somewhere in the white: three strokes and a pause. It hangs at a stone refuge 1d4 × 40 paces away, with a hearth and dry wood for 2d6 + 6 hours. Over the door is cut LEAVE AS MUCH AS YOU BURN. Nobody is there, and the bell has no rope.',
    weather: 'severe',
    scene: talk('a bell in the storm'),
  },
];
