import { teamText } from '../rules/animals/stable';
import { orRefusal, Refusal } from '../rules/basics/refusal';
import { coinText, names, number, pounds } from '../rules/basics/words';
import { bandBerths } from '../rules/camp/shelter';
import { CRUMB } from '../rules/gear/items';
import { positionOf } from '../rules/map/position';
import { addSpot } from '../rules/map/spots';
import { inTown } from '../rules/map/whereabouts';
import { bandOf } from '../rules/party/bands';
import { travellers } from '../rules/party/members';
import { animalsOnTrip, membersOf, vehiclesOf } from '../rules/party/roster';
import type { CommandOf } from '../rules/play/command-list';
import { SHARE_KINDS, SHARED, shareHeld, type Shares } from '../rules/play/party/shares';
import { freeGroupName, whyNoSplit } from '../rules/play/party/splitting';
import { prepare } from '../rules/play/prepare';
import { Rehearsal } from '../rules/play/rehearsal';
import { isCovered } from '../rules/state/camp';
import { type Campaign, copyWithGroup } from '../rules/state/campaign';
import { worthOf } from '../rules/state/coins';
import type { Group } from '../rules/state/group';
import { stableText } from '../rules/towns/leaving';
import { partyPace } from '../rules/travel/speed';
import { rehearseNight } from './night';
import { risksOf } from './night-risks';
import { paceView } from './pace';
import { present, type Badge, type Option, type Why } from './parts';
import { allStores, type Store } from './stores';
import { copyAlone } from '../rules/party/alone';

export interface SplitForm {
  name: string;
  /** Why the group cannot split just now. */
  fault: string | null;
  members: Option[];
  /** `crew` is who rides it now. */
  vehicles: (Option & { crew: string[] })[];
  animals: (Option & { crew: string[] })[];
  hasCourse: boolean;
}

export interface ShareRow {
  kind: keyof Shares;
  name: string;
  measure: 'count' | 'pounds' | 'cp';
  going: number;
  staying: string;
}

export interface Side {
  who: string;
  pace: { text: string; why: Why };
  stores: Store[];
  /** Who is left without what. */
  wants: string[];
  tonight: Badge[];
}

export interface SplitPreview {
  /** Why it would be refused. With a fault in the shares, the rest shows the proposal. */
  fault: string | null;
  outcome: { shares: ShareRow[]; going: Side; staying: Side; inTown: boolean } | null;
}

type Split = Omit<CommandOf<'splitParty'>, 'name'>;

function splitForm(c: Campaign, g: Group): SplitForm {
  const crewOf = (id: string): string[] =>
    membersOf(c, g).flatMap((one) => (one.seat?.on === id ? one.id : []));
  return {
    name: freeGroupName(c, 'Scouts'),
    fault: whyNoSplit(c, g),
    members: membersOf(c, g)
      .filter(({ liesAt }) => !liesAt)
      .map(({ id, name, dead, away }) => ({
        value: id,
        label: `${name}${dead ? ' (dead)' : away ? ' (absent)' : ''}`,
      })),
    vehicles: vehiclesOf(c, g)
      .filter(({ leftAt }) => leftAt === null)
      .map((one) => ({ value: one.id, label: teamText(c, one), crew: crewOf(one.id) })),
    animals: animalsOnTrip(c, g)
      .filter(({ hitchedTo }) => hitchedTo === null)
      .map((one) => ({ value: one.id, label: stableText(c, one), crew: crewOf(one.id) })),
    hasCourse: !!g.journey,
  };
}

function shareRows(c: Campaign, g: Group, parted: Group): ShareRow[] {
  const goods = SHARE_KINDS.flatMap((kind): ShareRow | [] => {
    const [staying, going] = [shareHeld(c, g, kind), shareHeld(c, parted, kind)];
    const { name, serves } = SHARED[kind];
    if (staying + going < CRUMB) return [];
    return serves
      ? { kind, name, measure: 'count', going, staying: number(staying) }
      : { kind, name, measure: 'pounds', going: Math.round(going * 100) / 100, staying: pounds(staying) };
  });
  const [staying, going] = [worthOf(g.purse), worthOf(parted.purse)];
  const coins: ShareRow = { kind: 'coins', name: 'Coins', measure: 'cp', going, staying: coinText(staying) };
  return staying + going ? [...goods, coins] : goods;
}

/** A night at the inn says nothing of a group's kit, so it is judged outside the walls. */
function outOfTown(c: Campaign, g: Group): [Campaign, Group] {
  const [wild, out] = copyAlone(c, g);
  if (inTown(c, g)) Object.assign(out, { at: addSpot(wild, out, positionOf(c, g)).id, journey: null });
  return [wild, out];
}

function wantsOf(c: Campaign, g: Group): string[] {
  const beds = bandBerths(c, g, bandOf(c, g), true);
  const without = (thing: string, lacking: typeof beds): string | false =>
    lacking.length > 0 && `No ${thing} for ${names(lacking.map(({ member }) => member))}`;
  const lacksAll = (kind: 'food' | 'wood'): string | false =>
    without(SHARED[kind].name.toLowerCase(), shareHeld(c, g, kind) < CRUMB ? beds : []);
  return present([
    without(
      'tent',
      beds.filter(({ shelter }) => !isCovered(shelter)),
    ),
    without(
      'bedroll',
      beds.filter(({ bedroll }) => !bedroll),
    ),
    c.house.food === 'pounds' && lacksAll('food'),
    c.house.countFirewood && lacksAll('wood'),
  ]);
}

/** Each risk once, with the names of those who run it unless all do. */
function tonightOf(c: Campaign, g: Group): Badge[] {
  const night = rehearseNight(c, g, 'bedtime');
  const sleepers = travellers(c, g);
  const risks = sleepers.flatMap((member) => risksOf(c, night, member).map((risk) => ({ risk, member })));
  return risks
    .filter(({ risk }, index) => risks.findIndex((other) => other.risk.text === risk.text) === index)
    .map(({ risk }) => {
      const who = risks.flatMap((other) => (other.risk.text === risk.text ? other.member : []));
      return who.length === sleepers.length ? risk : { ...risk, text: `${names(who)}: ${risk.text}` };
    });
}

function sideOf(c: Campaign, g: Group): Side {
  const wild = outOfTown(c, g);
  return {
    who: names(travellers(c, g)),
    pace: paceView(c, g, partyPace(c, g)),
    stores: allStores(c, g, null),
    wants: wantsOf(...wild),
    tonight: tonightOf(...wild),
  };
}

function rehearseSplit(c: Campaign, g: Group, split: Split): SplitPreview['outcome'] {
  const [after, staying] = copyWithGroup(c, g);
  const command: CommandOf<'splitParty'> = { ...split, name: freeGroupName(c, 'Those who go') };
  prepare(after, staying, command).run(new Rehearsal());
  const going = after.groups.at(-1) as Group;
  return {
    shares: shareRows(after, staying, going),
    going: sideOf(after, going),
    staying: sideOf(after, staying),
    inTown: inTown(c, g),
  };
}

function splitPreview(c: Campaign, g: Group, split: Split): SplitPreview {
  const outcome = orRefusal(() => rehearseSplit(c, g, split));
  if (!(outcome instanceof Refusal)) return { fault: null, outcome };
  const proposal = outcome.field?.startsWith('shares.') ? splitPreview(c, g, { ...split, shares: {} }) : null;
  return { fault: outcome.message, outcome: proposal?.outcome ?? null };
}

export const splitQueries = { splitForm, splitPreview };
