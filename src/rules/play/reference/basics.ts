import { clockText } from '../../basics/calendar';
import { BLOCKS_FROM } from '../../weather/sky';
import { counted, temperature, feet } from '../../basics/words';
import { weatherTable } from './tables';
import type { RuleText } from './rule-text';

export const BASICS = {
  'dice.checks': {
    text: () => [
      'A d20 plus its modifiers succeeds when it reaches the DC. Fractions are dropped. A natural 1 or 20 matters only where a rule says that it does.',
      'One source of advantage is as good as many, and the same goes for disadvantage. With some of each, one die is rolled. A group succeeds if half or more of it does, and a tied contest leaves things as they were.',
      'A skill adds nothing, half, all or double the proficiency bonus, which is +2 at 1st level and goes up at 5th, 9th, 13th and 17th. Given a choice of skills or abilities, a member rolls their better one†.',
      'Resistance to a kind of damage halves the total, and two sources of it are no better than one.',
    ],
  },
  'time.clock': {
    text: (house) => [
      'Each member keeps their own count of minutes towards an hourly roll, so it makes no difference whether a day is played in one step or fifty. The roll looks at how things stand as its hour ends†.',
      `The day’s meal comes at ${clockText(house.mealTime)} whatever the party is doing†, unless the DM has served it early. Setting the clock back does not bring a meal round again, and setting it past one asks whether to serve or skip it†. Wages and animals’ board for the days skipped are paid only if you tick that†.`,
      'A long step pauses for the DM when a blizzard starts, food, feed or wood gives out, the dogs are due a rest, the party reaches a place or loses someone, or a member dies, drops to 0 HP or 0 warmth or reaches exhaustion 3 or more†.',
      'No long step starts while anyone is dying, buried or in the water, until the DM has seen to them or left them to the dice†.',
    ],
  },
  'time.calendar': {
    text: () => [
      'The year of Harptos is twelve months of 30 days and five festival days between them. Every fourth year adds Shieldmeet, the day after Midsummer. A campaign can number its days instead.',
      'The moon comes round every 30 days and 10½ hours, and gives its light for a day and a half before and after it is full†.',
    ],
  },
  'time.light': {
    text: (house) => [
      `The sun never rises. There is dim light in the twilight from ${clockText(house.twilightFrom)} to ${clockText(house.twilightTo)}, and under a full moon or the aurora. The rest is darkness, and so is any blizzard†.`,
    ],
  },
  'weather.table': {
    text: ({ weatherBlockHours, blizzardFillsBlock, airF }) => [
      `One d20 gives the weather for ${counted(weatherBlockHours, 'hour')}, counted from ${clockText(BLOCKS_FROM)}†. It is rolled two days ahead, and only the DM can change it.`,
      `The air is ${temperature(airF)}, and the wind makes it feel colder†. Temperatures are colour for the story and alter no roll.`,
      blizzardFillsBlock
        ? 'A rolled blizzard blows for the whole of that time.'
        : 'A rolled blizzard blows for 2d4 hours, as in the published adventure. Howling winds fill the time that is left†.',
      'An ice storm, which only the DM can bring, treats fires and sleepers as a blizzard does but loses nobody their way†.',
    ],
    tables: (c) => [weatherTable(c)],
  },
  'weather.blizzard': {
    text: () => [
      `Nobody sees past ${feet(30)} or hears past ${feet(100)}. Ranged weapon attacks have disadvantage, and so does Perception by sight for anyone without goggles. The wind snuffs open flames, scatters fog, fills in tracks and grounds whatever flies without magic.`,
    ],
  },
  'party.member': {
    text: () => [
      'A member needs only a name. One who is absent neither eats, freezes nor rests, and their pack stays with them. If the party has moved on by the time they are back, you are asked where they are.',
    ],
  },
  'party.boons': {
    text: () => [
      'A boon is a feature, spell or item that beats one of these rules, for one member or for all, for good or for some hours. Nothing is granted by species alone.',
      'Boons that feed do so at the next meal, before the stores are touched. A magical shelter is as good as a building whenever the party is not on the move.',
      'More speed adds to walking and flying alike. A set pace holds over any ground for someone with no seat, and is no march†. Of two like effects, the greater counts.',
    ],
  },
  'party.spells': {
    text: () => [
      'Casting a travel spell spends the lowest slot that will do, or takes 10 minutes as a ritual, and gives its boon for its duration. Food that is conjured keeps for a day.',
      'A spell of food can be a standing order for the meal. It is cast while a member would otherwise eat from the stores and a slot is left†.',
      'A spell for the night can be a standing order for bedtime, unless its boon already lasts until morning. After an evening in camp a ritual needs no slot†.',
      'No order is followed in town, by someone unconscious, or without the components that it needs†.',
    ],
  },
  'exhaustion.ladder': {
    text: (house) => [
      'Levels from every cause add together, and each remembers where it came from.',
      house.ladder === '2014'
        ? 'The effects pile up. 1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks and saves. 4: half the HP maximum. 5: speed 0 and unconscious. 6: dead. However many rules halve a speed, it is halved only once†.'
        : `Each level takes 2 off every d20 roll and ${feet(5)} off speed. The sixth kills.`,
    ],
  },
  'exhaustion.recovery': {
    text: (house) => [
      house.recovery === 'all'
        ? 'A long rest lifts every level that rest can. So does a short rest, provided that the total is 3 or less.'
        : 'A long rest lifts one level. A short rest lifts none.',
      'Hunger and thirst are cured only by food and water. Someone who had to make an hourly cold save during a rest recovers no levels from it†.',
    ],
  },
  'health.hit-points': {
    text: () => [
      'The clock stops when a member falls to 0 HP or dies. A death save succeeds on 10; three successes make them stable and three failures kill. A natural 1 counts as two failures, and a natural 20 wakes them with 1 HP.',
      'Any damage at 0 HP counts as a failed save, and sets someone stable dying again. Left alone, the stable come round with 1 HP after 1d4 hours. All of this is from the SRD.',
      'Fights are run at the table. “After a fight” takes the minutes, wounds, losses, loot and a line of story in one go.',
    ],
  },
} satisfies Record<string, RuleText>;
