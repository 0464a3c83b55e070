import { THE_DM } from '../../basics/dice/rolls';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { takeOverEncounters } from '../../encounters/check';
import { areTogether, milesApart } from '../../map/apart';
import { forgetIdleSpots } from '../../map/spots';
import { whereText } from '../../map/whereabouts';
import { joinGroups, arrangementBefore } from '../../party/groups';
import { giveUpRest } from '../../rest/long';
import type { Campaign } from '../../state/campaign';
import { lostOf, type Group, isSplit, groupCalled } from '../../state/group';
import { type Table, aboutOf, speakingOf } from '../../state/table';
import { breakCamp } from '../../camp/pitch';
import { whyBusy } from './splitting';
import { takeInHand } from '../time/standing-orders';
import { arrangeAsBefore, offerSeats } from './arrangements';
import { midSentence } from '../../basics/words';
import { bandOf } from '../../party/bands';
import { serveMeal } from '../time/mealtime';

export function whyNoJoin(c: Campaign, g: Group, other: Group): string | null {
  if (g === other) return 'Choose another group to join.';
  const searching = [g, other].filter((group) => lostOf(c, group));
  if (searching.length > (areTogether(c, g, other) ? 1 : 0))
    return 'Someone is still lost in the blizzard. Find them first.';
  return whyBusy(g) ?? whyBusy(other);
}

/** Rests of one kind go on as one, from the later start. Otherwise a long one goes on, and the others have joined it partway. */
function joinRests(c: Campaign, table: Table, kept: Group, ended: Group): void {
  if (kept.rest && ended.rest && kept.rest.kind !== ended.rest.kind)
    giveUpRest(c, kept.rest.kind === 'short' ? kept : ended, table, null);
  const [rest, earlier] = [kept.rest, ended.rest]
    .filter((one) => one !== null)
    .sort((a, b) => a.minutes - b.minutes);
  kept.rest = rest ?? null;
  ended.rest = null;
  if (!rest || !earlier) return;
  for (const [id, night] of Object.entries(earlier.members)) {
    const minutes = Math.min(night.minutes, rest.minutes);
    rest.members[id] = { ...night, minutes, outdoorMinutes: Math.min(night.outdoorMinutes, minutes) };
  }
  rest.down = [...new Set([...rest.down, ...earlier.down])];
  if (rest.rota.length === earlier.rota.length)
    rest.rota = rest.rota.map((watcher, watch) => watcher ?? earlier.rota[watch] ?? null);
}

/** The camp that is pitched stands, with what both have built. */
function joinCamps(kept: Group, ended: Group): void {
  const [camp, other] =
    ended.camp.pitched && !kept.camp.pitched ? [ended.camp, kept.camp] : [kept.camp, ended.camp];
  camp.windbreak ||= other.windbreak;
  camp.snowCaves += other.snowCaves;
  camp.fire.embers += other.fire.embers;
  camp.fire.burning ||= other.fire.burning;
  Object.assign(camp.rulings, other.rulings);
  kept.camp = camp;
}

/** If one has had its meal early, the other has its own now, from the stores of both. */
function catchUpOnMeals(c: Campaign, table: Table, one: Group, other: Group): void {
  const [behind, ahead] = one.lastMealDay < other.lastMealDay ? [one, other] : [other, one];
  if (behind.lastMealDay === ahead.lastMealDay) return;
  const band = bandOf(c, behind);
  band.holders = [...band.holders, ...bandOf(c, ahead).holders];
  const lost = lostOf(c, behind);
  speakingOf(table, behind, () => {
    serveMeal(c, behind, table, band);
    if (lost) serveMeal(c, lost, table);
  });
}

/** The older of the two goes on, where `host` stands and on its course. */
export function merge(c: Campaign, table: Table, host: Group, guest: Group): void {
  for (const g of [host, guest]) takeInHand(c, g, table);
  catchUpOnMeals(c, table, host, guest);
  const [kept, ended] = c.groups.indexOf(host) < c.groups.indexOf(guest) ? [host, guest] : [guest, host];
  const { at, journey, trail, region, dailyRoll, order, passed } = host;
  Object.assign(kept, { at, journey, trail, region, dailyRoll, order, passed });
  joinRests(c, table, kept, ended);
  joinCamps(kept, ended);
  takeOverEncounters(c, kept, ended);
  kept.navigator ??= ended.navigator;
  kept.story ??= ended.story;
  kept.trailMinutes = Math.max(kept.trailMinutes, ended.trailMinutes);
  kept.lastMealDay = Math.max(kept.lastMealDay, ended.lastMealDay);
  const search = lostOf(c, ended)?.search;
  if (search) search.by = kept.id;
  const was = arrangementBefore(c, ended);
  joinGroups(c, kept, ended);
  const isAtOnce = was?.at === c.now;
  if (isAtOnce) kept.order = was.order;
  else if (!isSplit(c)) kept.order = 'travel';
  if (was) arrangeAsBefore(c, kept, was);
  else offerSeats(c, kept);
  if (!isAtOnce) forgetIdleSpots(c);
}

/** Gives the group that stays put, and then the one that the DM brings to it. */
function askWhoMoves(c: Campaign, g: Group, table: Table, other: Group): [Group, Group] {
  const bring = (guest: Group, host: Group): { value: string; label: string } => ({
    value: guest.id,
    label: `Move ${midSentence(guest.name)} to ${midSentence(host.name)}, ${whereText(c, host)}`,
  });
  const [decided] = table.decide([
    {
      rule: 'party.groups',
      who: THE_DM,
      title: 'Join from afar',
      why: say`${g} and ${groupCalled(c, other)} are ${{ miles: milesApart(c, g, other) }} apart. Joining them now is your ruling: no time passes, and nobody makes the journey.`
        .text,
      choices: [bring(other, g), bring(g, other)],
    },
  ]);
  return decided?.choice === g.id ? [other, g] : [g, other];
}

export function join(c: Campaign, g: Group, table: Table, other: Group): void {
  const why = whyNoJoin(c, g, other);
  if (why) refuse(why);
  const isAfar = !areTogether(c, g, other);
  const follows = !g.journey && other.journey;
  const [host, guest] = isAfar ? askWhoMoves(c, g, table, other) : follows ? [other, g] : [g, other];
  if (isAfar) {
    takeInHand(c, guest, table);
    const text = say`The DM moves ${groupCalled(c, guest)} ${{ miles: milesApart(c, g, other) }}, to ${groupCalled(c, host)}.`;
    table.tell?.({ kind: 'ruling', rule: 'party.groups', to: 'dm', text });
    giveUpRest(c, guest, table, {});
    breakCamp(c, guest, table);
  }
  const text = say`${g} and ${groupCalled(c, other)} join up.`;
  merge(c, table, host, guest);
  table.about = aboutOf(c, c.groups.includes(g) ? g : other);
  table.tell?.({ kind: 'party', rule: 'party.groups', to: 'all', weight: 'notable', text });
}
