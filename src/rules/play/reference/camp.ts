import { usesWarmth, countsPounds } from '../../state/house/models';
import type { RuleText } from './rule-text';
import { pounds } from '../../basics/words';
import { measured } from '../../basics/amounts';

export const CAMP = {
  'camp.shelter': {
    text: () => [
      'From worst to best: the open, a windbreak, a canvas tent, a fur tent or a snow or shallow cave†, and a deep cave or building†. Each member is sheltered separately, and the best places go first to those whom the cold can hurt.',
      'A windbreak takes 30 minutes and is no help in a blizzard or ice storm†. A snow cave sleeps two and takes one member two hours†.',
    ],
  },
  'camp.fire': {
    text: (house, c) => [
      house.countFirewood
        ? `A fire burns at least ${pounds(1)} of wood an hour†, and needs someone awake, or magic, to feed it.`
        : 'Wood is not counted, but a fire needs someone awake, or magic, to feed it.',
      ...(usesWarmth(c) ? ['In howling winds it needs a windbreak at the least.'] : []),
      'In a blizzard or ice storm it survives only in a tent or better, and warms only those who are inside one†. It is lit again as soon as it can be†.',
      'Through a long rest the watches tend it in turn. More than two hours on watch brings a warning†.',
    ],
  },
  'camp.routine': {
    text: (house, c) => [
      'What a sensible party does when nobody says otherwise†. Run the day, the camp, standing orders, Travel’s arrival time and Plan all follow it, and the DM can overrule any step.',
      'It travels its eight hours, makes camp, pitches its tents, eats, and sleeps at bedtime. With less than an hour still to go it finishes the journey, which is no forced march. It does not leave a town or a camp in a blizzard or ice storm, unless told to travel by the hour.',
      usesWarmth(c)
        ? 'It stops to shelter before anyone runs out of warmth, pitches its tents while the dogs rest, and burns the least wood that has everyone fully warm by morning.'
        : 'It lights a fire only where that spares someone a save against the cold, or makes one easier.',
      'Dogs that are spent for want of a feed get it late, if there is any. If not, they are driven until one drops out, and then led on foot if the end is within two days’ walk.',
      `Those with no job ${house.countFirewood ? 'gather wood before bedtime when the night needs more than there is. They ' : ''}forage for an hour when the food will not last the journey, if they stand to find any.`,
      'An evening in town is free of jobs†, which wait for the next camp. Do the jobs sends them out all the same.',
    ],
  },
  'camp.firewood': {
    inForce: ({ house }) => house.countFirewood,
    text: ({ dcs }) => [
      `Each half hour is a STR check, and every point over DC ${dcs.firewood} is ${pounds(1)} of wood. Bare hands give disadvantage†, and a felling axe, battleaxe or saw +2†. The DM raises the DC where trees are few.`,
    ],
  },
  'camp.forage': {
    inForce: countsPounds,
    text: ({ dcs }) => [
      `Each hour is a Survival check, and every point over the region’s DC (usually ${dcs.forage}) is ${pounds(1)} of fresh food. The untrained have disadvantage, and so has everyone in a blizzard or ice storm†. The DM can grant advantage.`,
    ],
  },
  'camp.hunting': {
    text: () => [
      'The hunt is played at the table, and the DM enters the meat. It keeps in this cold. Fatty meat also suits dogs, though yeti never does, and spoiled meat suits only axebeaks.',
    ],
  },
  'camp.fishing': {
    text: ({ dcs }) => [
      `With tackle, and a boat or a hole in the ice, each hour is a DC ${dcs.fishing} Survival check to hook a knucklehead trout. Then the fisher’s Athletics is set against its Strength, +2 with advantage, until one is higher†.`,
      `Winning lands ${measured('pounds', [50, 70], ' to ')} of fatty† food. Losing by 5 or more calls for a DC ${dcs.fishingSave} DEX save: on a failure the fisher is pulled into the frigid water, and on a success only the pole is†.`,
    ],
  },
} satisfies Record<string, RuleText>;
