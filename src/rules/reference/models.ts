import { usesWarmth } from '../cold/warmth';
import { diceText } from '../dice/table';
import { countsPounds, rollsDistance, usesPacks, usesSurvivalDice } from '../house/models';
import { counted, listed } from '../words';
import { whenItApplies } from './hardships';
import type { RuleText } from './rules';
import { warmthTables } from './tables';

export const WARMTH = {
  'cold.warmth': {
    title: 'Warmth points',
    inForce: usesWarmth,
    tables: warmthTables,
    text: ({ coldAwake, coldAsleep }) => [
      'A member holds one and a half points for each point of CON, and more with fine winter gear such as a fur cloak, though putting it on gives none†.',
      'Each hour outdoors the weather takes its points. Shelter offsets that loss but never turns it into a gain. A fire adds a point for each pound of wood burned, and fire damage a point for each HP†.',
      'Anyone with no more than a windbreak in a blizzard or ice storm loses another 1d4 an hour†.',
      'A loss is doubled without dry warm clothing†, halved by resistance to cold† and removed by immunity†. An hour in town restores everything†.',
      ...whenItApplies(coldAwake.warmth, coldAsleep.warmth),
    ],
  },
  'cold.warmth-zero': {
    title: 'No warmth left',
    inForce: usesWarmth,
    text: () => [
      'At 0 a member moves at half speed and has disadvantage on STR, DEX and CON checks. What they would go on losing comes off their CON†, and their saves and HP maximum fall with it. At CON 0 they die.',
      'Each long rest that ends with some warmth† gives back one point of CON.',
    ],
  },
} satisfies Record<string, RuleText>;

export const FRIGID_WATER = {
  'water.frigid': {
    title: 'Frigid water',
    text: ({ dcs }) => [
      `A member lasts as many minutes as their CON score, or an hour if they resist or are immune to cold†. Every further minute is a DC ${dcs.frigidWater} CON save against a level of exhaustion.`,
      'Once out, they need 30 minutes less their CON score to warm up, or 10 fewer by a fire or indoors, and dry clothing. They change as soon as the party has a spare set; otherwise theirs dries in an hour by a fire†. Going back in before they are warm carries on the old count†.',
    ],
  },
} satisfies Record<string, RuleText>;

export const CAMP_JOBS = {
  'camp.firewood': {
    title: 'Gathering wood',
    inForce: ({ house }) => house.countFirewood,
    text: ({ dcs }) => [
      `Each half hour is a STR check, and every point over DC ${dcs.firewood} is a pound of wood. Bare hands give disadvantage†, and a felling axe, battleaxe or saw +2†. The DM raises the DC where trees are few.`,
    ],
  },
  'camp.forage': {
    title: 'Foraging',
    inForce: countsPounds,
    text: ({ dcs }) => [
      `Each hour is a Survival check, and every point over the region’s DC (usually ${dcs.forage}) is a pound of fresh food. The untrained have disadvantage, and the DM can grant advantage.`,
    ],
  },
  'camp.hunting': {
    title: 'Hunting',
    text: () => [
      'The hunt is played at the table, and the DM enters the meat. It keeps in this cold. Fatty meat also suits dogs, though yeti never does, and spoiled meat suits only axebeaks.',
    ],
  },
  'camp.fishing': {
    title: 'Fishing',
    text: ({ dcs }) => [
      `With tackle, and a boat or a hole in the ice, each hour is a DC ${dcs.fishing} Survival check to hook a knucklehead trout. Then the fisher’s Athletics is set against its Strength, +2 with advantage, until one is higher†.`,
      `Winning lands 50 to 70 lb of fatty† food. Losing by 5 or more calls for a DC ${dcs.fishingSave} DEX save: on a failure the fisher is pulled into the frigid water, and on a success only the pole is†.`,
    ],
  },
} satisfies Record<string, RuleText>;

export const LIGHT_FOOD = {
  'food.survival-die': {
    title: 'Survival Dice',
    inForce: usesSurvivalDice,
    text: () => [
      'In place of pounds of food, each member has a die, a d10 at most. It is rolled at each meal† and whenever the DM asks. A 1 or 2 makes it one size smaller, and so does a 3 for anyone who feeds a companion. Below a d4 it is empty.',
      'Running empty is a level of exhaustion, and so is each meal missed after that; every meal eaten lifts one†. A friend can share by rolling their own die again†.',
      'There is no roll on a day fed by an inn, a boon, a pack meal, or real food that the party chooses to eat†. Animals still need real feed†.',
    ],
  },
  'food.survival-forage': {
    title: 'Foraging with Survival Dice',
    inForce: usesSurvivalDice,
    text: ({ dcs }) => [
      `Once a day†, an hour† and a Survival check at the region’s DC (usually ${dcs.forage}) make the die one size larger, or an empty one a d4. An untrained forager who fails gains a level of exhaustion. An expert forager finds a second step, to keep or give away.`,
    ],
  },
  'pack.uses': {
    title: 'Survival Packs',
    inForce: usesPacks,
    text: () => [
      'A pack holds twice its bearer’s STR modifier in uses, and never fewer than 2. Each use weighs 10 lb†, up to 100 lb in all. Settlements sell uses, and friends can pool theirs for one item†.',
    ],
  },
  'pack.items': {
    title: 'What a pack holds',
    inForce: usesPacks,
    text: ({ packItems }) => [
      'Whatever is drawn becomes a real item†.',
      ...[...new Set(packItems.map((item) => item.uses))]
        .sort((a, b) => a - b)
        .map(
          (uses) =>
            `For ${counted(uses, 'use')}: ${packItems
              .filter((item) => item.uses === uses)
              .map((item) => item.name)
              .join('; ')}.`,
        ),
      'One use also gives 25 gp of spell components, or anything else up to 25 gp that the DM allows.',
    ],
  },
  'pack.spells': {
    title: 'Spells that cost supplies',
    inForce: usesPacks,
    text: ({ packSpells }) => [
      `With packs in play, each casting of ${listed(packSpells) || 'a listed spell'} takes 10 gp of components or, failing that, a pack use. The DM can let components be found in the wild.`,
    ],
  },
} satisfies Record<string, RuleText>;

export const LIMITED_RESTS = {
  'rest.limits': {
    title: 'Limited rests',
    inForce: ({ house }) => house.rests.limits,
    text: ({ shortRests }) => [
      `Away from safety, a member has as many long rests as their proficiency bonus, and ${counted(shortRests, 'short rest')} between long ones. A long rest gives back all Hit Dice. Each chooses whether to spend one†; without one they only sleep†.`,
      'Reaching or resting in a town or haven† refills both counts, and costs none.',
    ],
  },
  'rest.comfort': {
    title: 'Seeking comfort',
    inForce: ({ house }) => house.rests.comfort,
    text: ({ dcs }) => [
      `Rather than spend a long rest†, a member can turn to a vice, faith or pastime and make a WIS save. ${dcs.peace} or more gives a long rest† and refills both counts. ${dcs.uneasyPeace} or more gives a long rest and a complication. Less, or a natural 1, gives a complication† and only half of each level’s spell slots.`,
      'The player picks a complication that they can pay, other than their last†: trouble, losing their comfort, a step of their Survival Die, a pack use, a new flaw, or a level of exhaustion that only a later long rest lifts†.',
    ],
  },
  'rest.stories': {
    title: 'Fireside stories',
    inForce: ({ house }) => house.rests.stories,
    text: ({ rests }) => [
      `Once a rest†, a member can tell something about themselves that the others did not know. Each listener heals 1d6 plus the teller’s CHA modifier, and never less than nothing†. A listener can write down a new bond with the teller${rests.limits ? ', which refills the rests of both' : ''}.`,
    ],
  },
} satisfies Record<string, RuleText>;

export const DAILY_DISTANCE = {
  'travel.daily': {
    title: 'A day’s distance',
    inForce: rollsDistance,
    text: ({ dailyDistance: { dice, weather } }) => [
      `Each day ${diceText(dice)} gives the miles of 8 hours on foot, snowshoes taken for granted†. Every hour covers an eighth, times ${weather.calm} in a calm, ${weather.blowing} in blowing winds, ${weather.howling} in howling winds and ${weather.blizzard} in a blizzard†. Mountains halve it†.`,
      'Sleds and mounts keep their own pace, times the same figure for the weather, and are never slower than the walkers†.',
    ],
  },
} satisfies Record<string, RuleText>;
