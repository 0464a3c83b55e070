import { NO_FUEL } from '../../camp/fuel';
import { fireNow, fireWorksIn } from '../../camp/fire';
import { bandBerths, outside, turnOut } from '../../camp/shelter';
import type { Campaign } from '../../state/campaign';
import { bandOf } from '../../party/bands';
import { watcherNow } from '../../rest/watch';
import { presentPace } from '../../travel/speed';
import type { Weather } from '../../state/weather';
import { weatherAt } from '../../weather/sky';
import type { Activity } from '../../state/doings';
import { isHeldUp } from '../../animals/axebeaks';
import type { Spot, Conditions } from '../../state/conditions';
import { membersOf } from '../../party/roster';
import { lostOf, type Group } from '../../state/group';
import { passageAhead, passageUnderWay, terrainAhead } from '../../map/whereabouts';
import { swimmers } from '../../cold/frigid';

/** On the trail nobody has a fire, nor shelter but a passage's. */
function onTheTrail(c: Campaign, g: Group, weather: Weather): Conditions {
  const passage = passageAhead(g);
  const searching = !!(g.search ?? lostOf(c, g));
  const shelter = passage?.sheltered && !searching ? 'building' : 'open';
  const spots: Spot[] = [];
  for (const member of membersOf(c, g)) {
    if (member.away || member.dead) continue;
    spots.push(outside(c, member, shelter));
  }
  const pace = searching || (isHeldUp(g) && !passage) ? null : presentPace(c, g);
  return {
    activity: 'travel',
    weather,
    spots,
    fire: 'unlit',
    fuel: NO_FUEL,
    band: null,
    searching,
    pace,
    rides: null,
    navigator: undefined,
  };
}

/** Those for a group that has only walked, ridden or waited since `steady` held, if it goes on over the same ground. */
export function carriedOver(c: Campaign, g: Group, steady: Conditions): Conditions | null {
  const { pace } = steady;
  if (pace?.terrain !== terrainAhead(c, g) || pace.passage || passageAhead(g)) return null;
  return isHeldUp(g) ? { ...steady, pace: null, rides: null } : steady;
}

export function conditionsOf(c: Campaign, g: Group, activity: Activity): Conditions {
  const weather = weatherAt(c, c.now);
  if (activity === 'travel') return onTheTrail(c, g, weather);
  const band = bandOf(c, g);
  const watcher = activity === 'long-rest' ? watcherNow(c, g) : null;
  const spots = bandBerths(c, g, band, g.camp.pitched);
  if (activity === 'long-rest') for (const spot of spots) spot.active &&= spot.member === watcher;
  const inCamp = turnOut(c, g, activity, spots);
  const { fire, fuel } = fireNow(c, g, activity, weather, inCamp, band);
  if (fire === 'burning' || fire === 'magic') {
    for (const spot of inCamp) spot.byFire = fireWorksIn(c, spot.shelter, weather);
  }
  // A passage goes on whatever is done aboard, and stops only for someone in the water.
  const pace = passageUnderWay(g) && !swimmers(c, g).length ? presentPace(c, g) : null;
  return {
    activity,
    weather,
    spots,
    fire,
    fuel,
    band,
    searching: false,
    pace,
    rides: null,
    navigator: undefined,
  };
}
