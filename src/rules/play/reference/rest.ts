import { countsPounds, plays2024 } from '../../state/house/models';
import { counted } from '../../basics/words';
import type { RuleText } from './rule-text';

export const REST = {
  'rest.short': {
    text: ({ recovery }, c) => [
      `It lasts an hour. Each Hit Die spent heals its roll plus the CON modifier${plays2024(c) ? ', and at least 1' : ''}. At the end a warlock’s pact slots come back${recovery === 'all' ? ', and exhaustion can clear' : ''}.`,
      'If someone dies or goes down in it, it is broken off and gives nothing†.',
    ],
  },
  'rest.long': {
    text: ({ rests, coldAsleep, hunger }, c) => [
      `It lasts eight hours, and ${plays2024(c) ? 'one begun within 16 hours of the last' : 'a second within 24'} brings a warning. At its end†, exhaustion eases; all wounds heal${countsPounds(c) && hunger === 'house' ? ', less what hunger holds back' : ''}; and spell slots, class features and ${rests.limits || plays2024(c) ? 'all Hit Dice' : 'half of the Hit Dice (at least one)'} return.${coldAsleep.camp ? ' The night’s cold damage comes last.' : ''}`,
      'A member who starts it at 0 HP gains nothing from it, as in the SRD.',
      `An interrupted rest can be taken up again${coldAsleep.camp ? ', and the hours slept decide whether it counts as day or night†' : ''}. One given up after an hour may count as a short rest†.`,
      ...(plays2024(c)
        ? [
            'Each interruption makes it an hour longer. An encounter that is played is one, as is a fight or any time spent up and about; a clock that only stops for the DM is not†.',
          ]
        : []),
    ],
  },
  'rest.limits': {
    inForce: ({ house }) => house.rests.limits,
    text: ({ shortRests }) => [
      `Away from safety, a member has as many long rests as their proficiency bonus, and ${counted(shortRests, 'short rest')} between long ones. A long rest gives back all Hit Dice. Each chooses whether to spend one†; without one they only sleep†.`,
      'Reaching or resting in a town or haven† refills both counts, and costs none.',
    ],
  },
  'rest.comfort': {
    inForce: ({ house }) => house.rests.comfort,
    text: ({ dcs }) => [
      `Rather than spend a long rest†, a member can turn to a vice, faith or pastime and make a WIS save. ${dcs.peace} or more gives a long rest† and refills both counts. ${dcs.uneasyPeace} or more gives a long rest and a complication. Less, or a natural 1, gives a complication† and only half of each level’s spell slots.`,
      'The player picks a complication that they can pay, other than their last†: trouble, losing their comfort, a step of their Survival Die, a pack use, a new flaw, or a level of exhaustion that only a later long rest lifts†.',
    ],
  },
  'rest.stories': {
    inForce: ({ house }) => house.rests.stories,
    text: ({ rests }) => [
      `Once a rest†, at any time from making camp to breaking it, a member can tell something about themselves that the others did not know. Each listener heals 1d6 plus the teller’s CHA modifier, and never less than nothing†. A listener can write down a new bond with the teller${rests.limits ? ', which refills the rests of both' : ''}.`,
    ],
  },
} satisfies Record<string, RuleText>;
