import type { Lines } from './facts';

/** The second sentence: how the party goes, lodges and fares. None says what a character thinks or chooses. */
export const PARTY_LINES: readonly Lines[] = [
  {
    when: ['marching'],
    lines: [
      'Your breath freezes on your collar, and the collar rasps your chin as you go.',
      'Your lashes freeze together, and you thaw them with a knuckle without stopping.',
      'You work your toes as you go, and count the ones that answer.',
      'The cold has found one gap at your wrist, and keeps to it.',
      'You go on, breathing through your teeth to take the edge off the air.',
      'Every strap and buckle has stiffened, and you creak as you travel.',
      'You pull faces as you go, to learn whether your cheeks are still there.',
    ],
  },
  {
    when: ['marching', 'company'],
    lines: [
      'Talk has worn down to nods and pointing.',
      'Frost has given all of you the same white eyebrows.',
      'Now and then you check each other’s faces for white patches.',
      'Somebody coughs, and it is the first thing anyone has said for some time.',
    ],
  },
  {
    when: ['afoot'],
    lines: [
      'The crust bears you for three steps and drops you on the fourth.',
      'The snow squeaks under your feet, a little higher where it is colder.',
      'You walk fast enough to keep warm and slowly enough not to sweat.',
      'Your load has found the one sore place on your shoulder.',
      'You lift each foot, swing it, and set it down, and that is the whole of the work.',
      'Snow balls under your heels, and every so often you stop to knock it off.',
      'Your legs have settled on a pace, and no longer consult you.',
    ],
  },
  {
    when: ['dogsled'],
    lines: [
      'The dogs run with their heads low, and the runners hiss behind them.',
      'The sled bucks over a ridge of hard snow, and every lashing creaks.',
      'The dogs snatch mouthfuls of snow without breaking step.',
      'The gangline slackens, jerks, and draws tight again.',
      'Frost has whitened every muzzle in the team.',
      'In this cold the snow drags at the runners like sand, and the dogs lean into it.',
      'The lead dog flicks an ear back for a word, and runs on.',
    ],
  },
  {
    when: ['dogs-tired'],
    lines: [
      'The dogs’ tails are down, and the line keeps going slack.',
      'One of the dogs looks back over its shoulder, and then another does.',
      'The team has dropped to a trot, and then to something less.',
      'The dogs are running on habit now, tongues out and ears flat.',
    ],
  },
  {
    when: ['axebeak'],
    lines: [
      'An axebeak’s feet spread on the crust and close again, like hands.',
      'Ice clicks in an axebeak’s feathers at every stride.',
      'An axebeak stalks on with its neck drawn in, muttering through its beak.',
      'An axebeak shakes itself from head to tail without slowing down.',
      'Two jets of steam go ahead of an axebeak’s great beak.',
    ],
  },
  {
    when: ['horses'],
    lines: [
      'Icicles hang from a horse’s whiskers, and chink against the bit.',
      'Snow packs in the hooves and flies off in hard cakes.',
      'The smell of warm horse is the only smell there is.',
      'A horse blows, shakes the frost from its mane, and plods on.',
    ],
  },
  {
    when: ['roped', 'company'],
    lines: [
      'The rope between you has frozen stiff, and passes on every stumble.',
      'You know the others mostly as a tug on the rope.',
      'The rope sags, drags, and comes taut again at your waist.',
    ],
  },
  {
    when: ['long-day'],
    lines: [
      'The hours have got into your knees and the small of your back.',
      'You have been going so long that the snow seems to slide by on its own.',
      'Your eyes keep closing, and each time they are harder to unstick.',
      'Every hollow you pass has begun to look like a bed.',
    ],
  },
  {
    when: ['aloft'],
    lines: [
      'Up here the cold comes from below as well.',
      'You fly with your eyes nearly shut, and the tears freeze at their corners.',
      'The snow slides by beneath you without a mark on it.',
      'Frost builds on your leading edges, and flakes away as you fly.',
      'The air is thick with cold, and you can feel it part round you.',
      'You tuck your chin and fly on, numb from the brow to the collarbone.',
      'With nothing underfoot, there is no way to stamp the feeling back.',
    ],
  },
  {
    when: ['searching'],
    lines: [
      'You call, and stop to listen, and call again.',
      'Every hump in the snow has to be gone to and kicked.',
      'You cast back and forth, bent low, feeling for a track.',
      'Your throat is raw from shouting.',
      'You come on a footprint, and it is your own.',
      'You search in widening rings, counting your steps.',
      'You hold your breath to listen, and hear your own pulse.',
    ],
  },
  {
    when: ['boat'],
    lines: [
      'Plates of ice knock along the hull and turn away astern.',
      'Someone is going round the boat with a mallet, breaking ice off the lines.',
      'The cold of the water comes up through the planks.',
      'Slush whispers along the side, thick as porridge.',
      'The boat shoulders a slab of ice aside, and shudders from end to end.',
      'Spray comes aboard already frozen, and rolls about the boards.',
      'The boat smells of tar and old fish, even in this cold.',
    ],
  },
  {
    when: ['caravan'],
    lines: [
      'The caravan creaks along, each load in the ruts of the one before.',
      'A call goes down the line of the caravan, and is passed back up.',
      'The drivers sit so bundled that they might be more freight.',
      'The caravan stops for no reason you can learn, and then goes on.',
      'Somewhere up the line a harness bell clanks, clogged with ice.',
      'The load shifts against its ropes at every rut.',
      'One of the drivers is humming the same four bars, over and over.',
    ],
  },
  {
    when: ['halted'],
    lines: [
      'Now that you are standing still, the cold starts up from your feet.',
      'You stamp a small floor in the snow, and stand on it.',
      'You beat your hands together until they hurt, which is an improvement.',
      'The warmth in your clothes leaks away, a layer at a time.',
      'You tuck your fingers into your armpits and wait for them to come back.',
      'Your joints begin to set as soon as you stop using them.',
      'You knock the ice from your collar, and it starts to form again.',
    ],
  },
  {
    when: ['town'],
    lines: [
      'The houses are banked to the sills with snow, and every shutter is barred.',
      'The street is a trench, with steps cut down to each door.',
      'The town smells of woodsmoke, lamp oil and fish.',
      'A door opens just wide enough for one person, and shuts again at once.',
      'Someone goes by close to the wall, too wrapped up to have a face.',
      'A thread of lamplight shows round a shutter stuffed with rags.',
      'Somewhere in the town a shovel scrapes, rests, and scrapes.',
      'Icicles as thick as a leg have joined the eaves to the street.',
      'A rope runs from door to door along the street, worn smooth by mittens.',
      'Every woodpile in town has a chain on it.',
      'One house in the row has no smoke, and the snow has been let to have its door.',
      'Slops thrown from a doorway have frozen into a low brown hill.',
      'Behind a wall, somebody is splitting kindling very small.',
      'Voices come through an inn wall, along with the smell of wet wool.',
    ],
  },
  {
    when: ['camp'],
    lines: [
      'Every knot in camp has frozen, and has to be worked loose with the teeth.',
      'Whatever must not freeze goes inside your clothes, and makes a cold lump there.',
      'Each small task takes two tries, with a pause between to warm your hands.',
      'You pick the ice from your collar, and it comes away in the shape of your chin.',
      'Feeling comes back to your feet, and you could have done without it.',
      'You find a way to sit that lets no cold in, and then need something out of reach.',
      'The camp is very small, and everything you own is in it.',
    ],
  },
  {
    when: ['fire'],
    lines: [
      'The fire scorches your shins and leaves your back to freeze.',
      'Frost sizzles out of the end of a stick as the fire takes it.',
      'The fire makes a room just big enough to sit in.',
      'Your sleeves begin to steam in the heat of the fire.',
      'The smoke of the fire finds you wherever you sit.',
      'You hold your hands to the fire, and see them warm before you feel it.',
      'A stick settles in the fire, and lets go a few sparks.',
    ],
  },
  {
    when: ['no-fire'],
    lines: [
      'There is no fire, and nothing in camp is warmer than you are.',
      'With no fire to face, you sit facing your own knees.',
      'Without a fire, the camp is just a place where you have stopped.',
      'You breathe down into your collar, that being all the hearth you have.',
      'No fire burns, and the frost on your sleeves stays frost.',
    ],
  },
  {
    when: ['tents'],
    lines: [
      'Inside the tent your breath turns to frost overhead, and snows on you at a touch.',
      'The tent smells of old smoke and feet, and is very welcome.',
      'The tent has frozen into its folds, and keeps the creases standing up.',
      'Blocks of snow hold down the skirts of the tent, where no peg would go in.',
    ],
  },
  {
    when: ['snow-cave'],
    lines: [
      'Inside the snow cave it is so quiet that you can hear yourself blink.',
      'The roof of the snow cave has glazed with your breath, a hand above your face.',
      'You go into the snow cave on your elbows, pushing your gear ahead of you.',
    ],
  },
  {
    when: ['cave'],
    lines: [
      'The cave gives back every sound you make, a little late.',
      'Frost furs the roof of the cave, and the floor is dry grit.',
      'The rock of the cave draws the warmth from whatever leans on it.',
    ],
  },
  {
    when: ['dogs'],
    lines: [
      'The dogs turn round twice and lie down, noses under their tails.',
      'Each of the dogs has melted itself a bowl in the snow.',
      'One of the dogs runs a little in its sleep.',
      'The dogs chew the ice from between their toes, one foot at a time.',
      'The dogs are a row of white humps, each with a breathing hole.',
    ],
  },
  {
    when: ['wet', 'exposed'],
    lines: [
      '{name}’s wet clothes have stiffened at the hems, and knock like boards.',
      '{name} is wet through, and shivering in long, hard runs.',
      'Ice has formed in the folds of {name}’s sleeves, and cracks at the elbow.',
      '{name}’s hair has frozen into points.',
      '{name}’s teeth are chattering too hard for long words.',
      'The wet has reached {name}’s skin, and the cold has followed it in.',
      '{name} holds both arms a little out, to keep the wet cloth off the skin.',
    ],
  },
  {
    when: ['freezing'],
    lines: [
      '{name} has stopped shivering, and that is not a good sign.',
      '{name}’s lips are grey, and the words come out thick.',
      '{name} looks at a buckle for a long time, as if it were a puzzle.',
      'The tip of {name}’s nose has gone white and hard as a candle.',
      '{name}’s hands will open, but they will not close.',
      'Frost lies on {name}’s cheek and does not melt.',
      '{name} is very drowsy, and the snow looks very soft.',
    ],
  },
  {
    when: ['exhausted'],
    lines: [
      '{name} does everything a moment late.',
      '{name}’s head sinks, jerks up, and begins to sink again.',
      '{name} drops a strap, and looks at it for a while before picking it up.',
      'There are marks like thumbprints under {name}’s eyes.',
      '{name} starts to say something, and loses the end of it.',
      '{name} is breathing through an open mouth, too tired to mind the cold of it.',
      '{name} leans on whatever is nearest.',
    ],
  },
  {
    when: ['hungry'],
    lines: [
      '{name}’s belt has gone in another hole.',
      '{name} is chewing the end of a leather lace.',
      '{name}’s stomach has given up complaining, and merely aches.',
      '{name} goes through a pocket for crumbs, not for the first time.',
      'Hunger has sharpened {name}’s face, and the cold gets in quicker for it.',
    ],
  },
  {
    when: ['hurt'],
    lines: [
      '{name} moves carefully, as if carrying something full to the brim.',
      'The cold has got into {name}’s hurts, and keeps them awake.',
      '{name} breathes in sips, since a whole breath costs too much.',
      '{name} shifts, and goes quite still until the pain has passed.',
    ],
  },
  {
    when: ['down'],
    lines: [
      'A small thread of breath shows that {name} is still alive.',
      '{name} lies slack, and has to be looked at closely to be seen breathing.',
      '{name} does not stir, even when the cold gets in at the collar.',
      'You feel for {name}’s pulse with fingers too numb to be sure of it.',
    ],
  },
];
