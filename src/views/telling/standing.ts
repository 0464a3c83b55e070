import { counted, listed, namesAre } from '../../rules/basics/words';
import { dailyShares } from '../../rules/food/meal';
import { foodDays } from '../../rules/food/rations';
import { CRUMB } from '../../rules/gear/items';
import { destinationOf, placeById, placeHere, whereText } from '../../rules/map/whereabouts';
import { bandOf } from '../../rules/party/bands';
import { maxHpOf } from '../../rules/party/hit-points';
import { travellers } from '../../rules/party/members';
import type { Campaign } from '../../rules/state/campaign';
import { sameGroup, type Group, partyWord, namingGroup } from '../../rules/state/group';
import { present } from '../parts';
import { asKnown } from '../players/known';

/** On the way it names no ground, which could tell a party in a blizzard how far it has really come. */
function whereaboutsOf(c: Campaign, g: Group): string {
  const known = asKnown(c, g);
  const here = whereText(known, sameGroup(known, g));
  if (!g.journey) return here;
  const { name } = placeById(known, destinationOf(g.journey));
  return placeHere(c, g) ? `${here}, bound for ${name}` : `on the way to ${name}`;
}

function foodLeft(c: Campaign, g: Group): string {
  const band = bandOf(c, g);
  const daily = c.house.food === 'pounds' && !placeHere(c, g)?.town ? dailyShares(c, g, band) : 0;
  if (!daily) return '';
  const held = foodDays(c, band.holders);
  const days = Math.floor(held / daily + CRUMB);
  if (held < CRUMB) return ', with no food left';
  return `, with food for ${days ? counted(days, 'day') : 'less than a day'}`;
}

/** Where a group is and how it fares, as its players know it. */
export function standingOf(c: Campaign, g: Group): string | null {
  const living = travellers(c, g);
  const wounded = living.filter((member) => member.hp <= maxHpOf(c, member) / 2);
  const exhausted = living.filter((member) => member.exhaustion.length);
  const troubles = present([
    wounded.length > 0 && namesAre(wounded, 'wounded'),
    exhausted.length > 0 && namesAre(exhausted, 'exhausted'),
  ]);
  if (!living.length) return null;
  const fares = troubles.length ? ` ${listed(troubles)}.` : '';
  const standing = `is now ${whereaboutsOf(c, g)}${foodLeft(c, g)}.${fares}`;
  return partyWord(c, g) === 'party' ? `${g.name} ${standing}` : namingGroup(g.name, `The group ${standing}`);
}
