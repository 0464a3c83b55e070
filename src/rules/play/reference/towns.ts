import { clockText } from '../../basics/calendar';
import { coinText, listed } from '../../basics/words';
import type { RuleText } from './rule-text';
import { measured } from '../../basics/amounts';

export const TOWNS = {
  'town.prices': {
    text: ({ towns: { pricesCp: cp, axebeakCp, sackPounds, sellPercent }, animals }) => [
      `A sled dog costs ${coinText(cp.dog)}, and a dogsled with its ganglines ${coinText(cp.dogsled)}. ${animals.tempers ? `Axebeaks rated 1 to 4 cost ${listed(Object.values(axebeakCp).map(coinText))}†, and the last are rare.` : `An axebeak costs ${coinText(cp.axebeak)}.`} A riding horse is ${coinText(cp['riding-horse'])}, a draft horse ${coinText(cp['draft-horse'])}, a troika ${coinText(cp.troika)} and a cargo sledge ${coinText(cp.sledge)}.`,
      `Everything else is priced in the catalogue. Dog food is sold only by the sack, of ${measured('pounds', [sackPounds.small, sackPounds.large], ' or ')}.`,
      `Each place charges its own percentage of these prices, and any line of a basket can be haggled over. Shops pay ${sellPercent}% of what they charge†. Whatever the party cannot pay is written down as owed at that place†.`,
    ],
  },
  'town.stay': {
    text: ({ towns: { boardCp } }) => [
      'Nobody suffers from the cold in a town, and wet clothes dry. The inn feeds the party, so its stores are spared†.',
      `Animals in a town are fed there, whether or not the party is with them†. At each daily meal a dog costs ${coinText(boardCp.kennel)} and a horse or axebeak ${coinText(boardCp.stable)}, at that town’s prices, from the purse.`,
    ],
  },
  'supply.requisition': {
    text: ({ towns }) => [
      `A quartermaster lends from a limited stock. Asking is a Persuasion check against DC ${towns.requisitionDc}, less the party’s standing with the people, the leader and the quartermaster, each from −2 to +2†. The DM can also simply say yes.`,
      'A loan stays on the books until the goods come back or the DM writes it off.',
    ],
  },
  'supply.orders': {
    text: ({ towns: { tripUpTo, lateDie, callTime } }) => [
      `A supplier calls every so many days, arriving at ${clockText(callTime)}†. An order is paid for during one call† and comes with a later one. Illicit goods need a trusted contact.`,
      `A secret d20 decides each trip†. Up to ${tripUpTo.lost}, the goods and the money are lost. Up to ${tripUpTo.late}, they are 1d${lateDie} days late. Up to ${tripUpTo.half}, half of them come, with the price of the rest. On anything higher all is well.`,
      'A craftsman’s order takes an agreed sum and number of days, with no roll. The clock stops for a call or a delivery where the party is; elsewhere the goods wait.',
    ],
  },
  'supply.wealth': {
    text: ({ towns }) => [
      `A find sells for its whole worth in any shop†, unless the DM names the one buyer who pays that. Everyone else then gives ${towns.sellPercent}%.`,
      'An improvement has a price, and can give its place a shelter, a haven or goods for the quartermaster. A craftsman is paid at each daily meal while hired, and until any work in hand is finished†.',
    ],
  },
  'supply.restrictions': {
    inForce: ({ house }) => house.restrictions.length > 0,
    text: () => [
      'The DM can ban or change any spell, skill or feature, with a note that says how. None is restricted to begin with†.',
      'The list is on the players’ handout, and giving a boon that is on it brings up the note.',
    ],
  },
} satisfies Record<string, RuleText>;
