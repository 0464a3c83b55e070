import { diceText } from '../../basics/dice/rolls';
import { BURIAL_LEVELS, DIGGING_LEVELS, HAIL_SIZES } from '../../state/house/hazards';
import type { HouseRules } from '../../state/house/schema';
import { counted, feet, listed, miles } from '../../basics/words';
import type { RuleText } from './rule-text';
import { measured } from '../../basics/amounts';

function hailRow({ damage }: HouseRules['hazards']['hail'], armor: keyof typeof damage): string {
  const dice = HAIL_SIZES.map((size) => damage[armor][size]);
  if (dice.every((die) => !die.sides)) return 'nothing';
  return listed(dice.map((die) => (die.sides ? diceText({ count: 1, ...die }) : 'nothing')));
}

function capText(cap: number): string {
  return cap ? `at most ${cap}` : 'no limit';
}

const EATING = {
  open: ' So does eating a dead companion, once for each body.',
  barred: ' So does eating a dead companion, once for each body. Good characters take no part.',
  evil: ' So does eating a dead companion, once for each body. It turns the eaters evil.',
  off: '',
};

export const HAZARDS = {
  'water.frigid': {
    text: ({ dcs }) => [
      `A member lasts as many minutes as their CON score, or an hour if they resist or are immune to cold†. Every further minute is a DC ${dcs.frigidWater} CON save against a level of exhaustion.`,
      'Once out, they need 30 minutes less their CON score to warm up, or 10 fewer by a fire or indoors, and dry clothing. They change as soon as the party has a spare set; otherwise theirs dries in an hour by a fire†. Going back in before they are warm carries on the old count†.',
    ],
  },
  'hail.damage': {
    text: ({ hazards: { hail } }) => [
      `In every round, anyone without protection is hit ${hail.percent}% of the time, or half as often in partial cover†. The damage is bludgeoning† and cannot fall below 0.`,
      `Small stones (to ½ in), medium ones (to 1½ in) and large ones do ${hailRow(hail, 'none')} to the unarmored; ${hailRow(hail, 'light')} through light armor; ${hailRow(hail, 'medium')} through medium; and ${hailRow(hail, 'heavy')} through heavy†.`,
      'A stretched hide, canvas or any better roof protects fully. So does curling up in armor or under any shield†, though it makes an easier target in a fight. Animals come to no harm†.',
    ],
  },
  'avalanche.slide': {
    text: ({ hazards: { slide } }) => [
      `A loaded slope shows to a DC ${slide.spotDc} Nature check from as far as ${miles(1)}. Only the DM sets it off; noise does not. It is 1d${slide.widthDie} × ${feet(100)} across and ${feet(slide.lengthFeet)} long, with its centre 1d${slide.offsetDie} × ${feet(100)} ahead of the lead or behind the rear†. Those dice mostly give a near miss, so the DM can aim it at the party instead†. The party marches ${feet(slide.spacingFeet)} apart†.`,
      `The snow moves on initiative counts 10 and 0, losing ties†: ${feet(slide.moveFeet.first)} a move in the first round, ${feet(slide.moveFeet.second)} in the second and ${feet(slide.moveFeet.later)} after that, for 1d${slide.roundsDie} rounds or until the ground stops it. A member can dash for its edge, and the edge itself is safe†. Nothing but magic outruns it.`,
      `Those it reaches are knocked prone and swept along. At the end of each such round they take 1d${slide.damageDie} bludgeoning for every ${feet(slide.feetADie)} carried ${slide.mountingDamage ? 'so far' : 'in that round'}, rounded up†, halved by a DC ${slide.saveDc} STR or DEX save. What became of animals and sleds is for the DM to enter afterwards†.`,
    ],
  },
  'avalanche.burial': {
    text: ({ hazards: { burial } }) => [
      `As the slide stops, those in it try DC ${burial.dc} Athletics or Acrobatics. Whoever passes is only partly buried, and out in ${counted(burial.partlyMinutes, 'minute')}. The others, and the unconscious†, are blinded and restrained, with total cover. Magic gets anyone out at any time.`,
      burial.harsh
        ? `This campaign takes the harsher reading: a level of exhaustion every ${counted(burial.harshMinutes, 'minute')}, and an Athletics check to dig out in every round. Its DC starts at ${burial.digDcs[0]} and climbs by 1 a round, until no roll can reach it.`
        : `The buried gain a level of exhaustion at ${listed(BURIAL_LEVELS.slice(1).map((level) => String(burial.minutes[level])))} minutes. They try Athletics to dig out at ${listed(DIGGING_LEVELS.map((level) => String(burial.minutes[level])))} minutes, after any level that is due. The DC is ${burial.digDcs[0]} at first, and then ${listed(DIGGING_LEVELS.slice(1).map((level) => String(burial.digDcs[level])))} as the levels come†.`,
      'The fifth level leaves them unconscious at 0 HP, with no death saves†, and the sixth kills. Levels that they already had count too†.',
    ],
  },
  'avalanche.rescue': {
    text: ({ hazards: { rescue } }) => [
      `The debris is searched in sectors of ${measured('squareFeet', rescue.sectorSquareFeet)}. The victims lie in secret, one to a sector as far as the sectors go†.`,
      `One rescuer clears a sector in ${counted(rescue.sectorMinutes, 'minute')}, and several share the work. They follow the victims’ voices, so the search takes twice as long while anyone under the snow is unconscious† or dead†. Whoever is freed digs too.`,
    ],
  },
  'challenge.checks': {
    text: ({
      hazards: {
        challenge: { successes, dcs, caps, stealthBonus },
      },
    }) => [
      `Weeks of being stranded, played as rounds of checks until the party has ${counted(successes, 'success', 'successes')} or is dead, whatever killed it. The DM says how many days a round takes, and no hourly or daily rule runs in them†.`,
      `Four skills give a success, or a failure on a miss: Athletics (hard, ${capText(caps.athletics)}), Nature or Survival (easy, ${capText(caps.nature)}), Perception (moderate, ${capText(caps.perception)}) and Persuasion (moderate, ${capText(caps.diplomacy)}). Two are hard but risk nothing†: a CON save, once for each member, removes a failure, and each Stealth success adds ${stealthBonus} to the next† Nature check.`,
      `In 5th-edition terms† the DCs are ${dcs.easy}, ${dcs.moderate} and ${dcs.hard}†, and Hit Dice serve as healing surges†. In 4th-edition terms the skills are Athletics, Nature, Perception, Diplomacy, Endurance and Stealth, the DM enters bonuses and surges, and the DCs follow the party’s average level†.`,
    ],
  },
  'challenge.failures': {
    text: ({
      hazards: {
        challenge: { surgeDice, deathSaveDc },
      },
    }) => [
      `The first failure costs everyone a quarter of their maximum HP, though never their last†, and 1d${surgeDice.first} surges. The second brings them down to half their maximum and costs 1d${surgeDice.second} surges. In 5th-edition terms a last Hit Die is spared†. No rest gives any of it back before the end.`,
      `At the third everyone is dying and makes a DC ${deathSaveDc} death save, and again at each later failure, at −1 for each past three. Three failed saves in the challenge kill†; nothing else about the roll matters†. The dying still take their turns†, and have 1 HP once the count is under three or the challenge is won†.`,
      'The DM can send in a wandering monster at any time.',
    ],
  },
  'challenge.relief': {
    text: ({ hazards: { challenge } }) => [
      `Each of these takes one failure away: a surge from every living member, an edible monster defeated, and a member’s one Endurance check passed.${EATING[challenge.eatingTheDead]}`,
      'Nobody is healed by it, and a failure that comes back costs what it did before†.',
    ],
  },
} satisfies Record<string, RuleText>;
