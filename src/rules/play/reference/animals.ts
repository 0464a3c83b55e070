import { MOST_A_DOG_DRAGS } from '../../animals/carriers';
import { tiresByTheBook } from '../../animals/fatigue';
import { birdsHaveTempers } from '../../state/house/models';
import { counted, mph, pounds, feet } from '../../basics/words';
import type { RuleText } from './rule-text';
import { measured } from '../../basics/amounts';

export const ANIMALS = {
  'dogs.team': {
    text: ({ animals }) => [
      `Up to 16 dogs pull one sled. ${animals.mushersNeedTraining ? 'Its musher should be proficient in Animal Handling to drive 3 to 7, and an expert to drive more; one who is not brings only a warning†.' : 'Anyone can drive it.'} A sled with no musher is led at a walk†.`,
      'The cold does animals no harm†. They heal overnight†, and go hungry as members do†. Dogs and axebeaks are erratic in a fight, and give none of the benefits of a mount.',
    ],
  },
  'dogs.load': {
    text: ({
      animals: { dogPullsPounds, sledPounds, sledWeightAlwaysCounts, loneDogPulls, sledSpaceCounts },
    }) => [
      `At full speed a team takes ${pounds(dogPullsPounds)} for each running dog${dogPullsPounds < MOST_A_DOG_DRAGS ? '†' : ''}, its musher and passengers included. The sled’s own ${pounds(sledPounds)} comes off that ${sledWeightAlwaysCounts ? 'for every team' : 'only for a team of two'}${loneDogPulls ? '' : ', and a lone dog takes nothing'}.`,
      dogPullsPounds < MOST_A_DOG_DRAGS
        ? `With more, the team strains: it makes half speed and tires twice as fast†. Past ${pounds(MOST_A_DOG_DRAGS)} a dog, counting the sled, it cannot move.`
        : 'With more, it cannot move.',
      `${sledSpaceCounts ? `A sled has ${measured('cubicFeet', 10)} of room, and a passenger takes ${measured('cubicFeet', 6)}†. ` : ''}A dog that rides adds ${pounds(150)}, or ${pounds(125)} if female.`,
    ],
  },
  'dogs.fatigue': {
    text: ({ animals: { runHours } }, c) =>
      tiresByTheBook(c)
        ? [
            `After ${counted(runHours, 'hour')} of pulling, at any pace, a team rests as long. For each hour that it pulls on instead, every dog gains a level of exhaustion, which only a night’s rest lifts. None drops out.`,
            'Any minute stopped pays back a minute pulled†.',
          ]
        : [
            `After ${counted(runHours, 'hour')} of running a team is due as many of rest. Kept to half its pace it tires half as fast, and kept to a walk not at all†.`,
            `At ${runHours + 1} hours, and at every hour after, each running dog gains a level of exhaustion and the weariest drops out†, to ride or be left behind.`,
            'Any minute stopped pays back a minute run†. Once all are paid, that exhaustion goes and the riders take their places again. Dogs that missed their last feed or have no water pay back nothing†.',
          ],
  },
  'dogs.feed': {
    text: ({ animals: { feedPounds } }) => [
      `A dog needs ${pounds(feedPounds.dog)} a day, at the party’s meal time. When the dog food is gone it can have the party’s fatty game, if the DM allows†. It will never eat yeti.`,
      'A feed that was missed can be given late, in full, once there is enough†.',
    ],
  },
  'axebeak.temper': {
    inForce: birdsHaveTempers,
    text: ({ dcs }) => [
      `Each bird has a behavior rating from 1 to 4, which a DC ${dcs.sizeUp} Animal Handling check reveals. That many hours in the saddle bring a DC ${dcs.axebeak} Animal Handling check.`,
      'On a failure a d4 decides. 1: it nips, at +2 for 1d4 + 1. 2: it bucks, its Strength (+2) against the rider’s Dexterity, and if it wins it is gone for 40 minutes. 3: it sits down for 25 minutes. 4: it only glares.',
      'A fresh Animal Handling check† comes off either wait, down to one minute†. Everyone waits in the cold†, and waits within the same hour overlap†.',
    ],
  },
  'axebeak.greeting': {
    inForce: birdsHaveTempers,
    text: ({ dcs }) => [
      `Every rider† makes a DC ${dcs.axebeak} Animal Handling check, and a single failure costs 1d10 minutes of greetings†. Birds ridden within ${feet(100)} of each other, as roped ones are, meet once an hour†.`,
    ],
  },
  'axebeak.care': {
    text: ({ animals: { feedPounds } }) => [
      `It bears ${pounds(420)}, rider and ${pounds(40)} saddle included†, and refuses to take a step under more. It cannot be harnessed.`,
      `It needs ${pounds(feedPounds.axebeak)} of meat a day and is not particular: offal, spoiled meat and yeti first, and then dog food. Turned loose for 4 waking hours, it finds its own†.`,
    ],
  },
  'horses.care': {
    text: ({ animals: { feedPounds } }) => [
      `A horse needs ${pounds(feedPounds.horse)} of hay a day, all of it carried. A riding horse bears ${pounds(480)} and a draft horse ${pounds(540)}, as in the SRD, and neither moves under more†.`,
      'A pack horse is a draft horse with a pack saddle†. Draft and pack horses are scarce in the shops; riding horses are not.',
    ],
  },
  'horses.vehicles': {
    text: ({ animals: { troikaMph } }) => [
      `Horses in harness draw five times what they could carry, as in the SRD, less the vehicle: ${pounds(200)} for a troika and ${pounds(500)} for a cargo sledge. Extra horses add to the load and not the speed. The driver should be proficient with land vehicles.`,
      `Both seat two. A sledge has a bed of ${measured('feet', [5, 8], ' by ')}, and a troika one of ${measured('feet', [2, 4], ' by ')} or else a second bench. With three trained horses and an expert driver, a troika makes ${mph(troikaMph)} on a road†.`,
    ],
  },
} satisfies Record<string, RuleText>;
