import { errandFor, isShortOfWood } from '../rules/camp/errands';
import { woodMinutes } from '../rules/camp/fire';
import { SHELTER_KINDS, SHELTER_NAMES, SITES, type Camp, type Shelter } from '../rules/state/camp';
import { shelterRoom, shelterName } from '../rules/camp/shelter';
import { woodTonight } from '../rules/camp/tonight';
import { anyoneHasAJob, jobMinutesLeft, shiftMinutes, shiftMinutesLeft } from '../rules/camp/work';
import { type Campaign, copyWithGroup } from '../rules/state/campaign';
import { bandOf } from '../rules/party/bands';
import { groupBoons } from '../rules/party/boons';
import { clockText } from '../rules/basics/calendar';
import { conditionsOf } from '../rules/play/time/conditions';
import { inTown, whereText, passageUnderWay } from '../rules/map/whereabouts';
import { capitalised, duration, counted } from '../rules/basics/words';
import { hearthView, type HearthView } from './hearth';
import { jobView, type JobView } from './jobs';
import { mealView, type MealView } from './meal';
import { memberRow } from './members';
import { rehearseNight, type Night } from './night';
import { risksOf } from './night-risks';
import { present, type Badge, type Option } from './parts';
import { storyView, type StoryView } from './story';
import { woodStores, type Store } from './stores';
import type { FireState, Conditions, Spot } from '../rules/state/conditions';
import { eveningLeft } from '../rules/camp/bedtime';
import { usesWarmth } from '../rules/state/house/models';
import { dayText } from '../rules/state/dates';
import { type Group, withItsLost } from '../rules/state/group';
import { usualDcs } from '../rules/camp/gathering';

export interface Camper extends JobView {
  id: string;
  name: string;
  sleepsIn: Shelter | null;
  shelter: string;
  shelters: Option<Shelter>[];
  tonight: Badge[];
}

export interface CampView {
  title: string;
  inTown: boolean;
  pitched: boolean;
  site: Camp['site'];
  /** None in town or on a passage, where there is no ground to choose. */
  sites: Option<Camp['site']>[];
  shelters: { kind: Shelter; text: string }[];
  /** `haven` and `woodDc` are undefined where the campaign has no use for them. */
  country: {
    region: Group['region'];
    haven: boolean;
    usual: { woodDc: number | undefined; forageDc: number };
    countsRests: boolean;
  };
  /** `hint` is null while nobody has a job. */
  shift: { minutes: number | null; choices: Option<number | null>[]; hint: string | null };
  fire: {
    plan: Camp['fire']['plan'];
    poundsAnHour: number;
    rateMatters: boolean;
    status: Badge;
    stores: Store[];
    hearth: HearthView | null;
  };
  meal: MealView;
  story: StoryView | null;
  campers: Camper[];
  bedtime: { minutes: number; text: string };
}

function unlitText(c: Campaign, g: Group): string {
  const { plan } = g.camp.fire;
  if (plan === 'needed') return woodTonight(c, g) ? 'To be lit when needed' : 'None needed';
  return plan === 'night' ? 'To be lit at bedtime' : 'Not lit';
}

function fireStatus(c: Campaign, g: Group, { fire: state, fuel }: Conditions): Badge {
  const lasts = g.camp.fire.plan === 'needed' && !isShortOfWood(c, g);
  const until = lasts ? Infinity : c.now + woodMinutes(c, g, fuel.poundsAnHour);
  const statuses: Record<FireState, Badge> = {
    burning: {
      text: until < Infinity ? `Wood until ${clockText(until)} ${dayText(c, until)}` : 'Burning',
      tone: isShortOfWood(c, g) ? 'warn' : 'good',
    },
    magic: { text: 'Burning by magic', tone: 'good' },
    unlit: { text: unlitText(c, g), tone: 'plain' },
    'no-wood': { text: 'No wood', tone: 'bad', icon: 'warning' },
    untended: { text: 'Nobody can tend it', tone: 'bad', icon: 'warning' },
    weather: { text: 'Needs shelter from this wind', tone: 'bad', icon: 'warning' },
  };
  return statuses[state];
}

function offered(room: ReturnType<typeof shelterRoom>): Shelter[] {
  return SHELTER_KINDS.filter((kind) => room[kind]).reverse();
}

/** For magic that will not last until `morning`. */
function magicEnds(c: Campaign, g: Group, morning: number): string {
  const ends = Math.max(...groupBoons(c, g, 'shelter').map((boon) => boon.endsAt ?? Infinity));
  return ends < morning ? `, until ${clockText(ends)}` : '';
}

function sheltersOf(c: Campaign, g: Group, spots: readonly Spot[], morning: number): CampView['shelters'] {
  const room = shelterRoom(c, g, bandOf(c, g), true);
  return offered(room).flatMap((kind) => {
    const sleepers = spots.filter((spot) => spot.shelter === kind).length;
    return kind === 'open' && !sleepers
      ? []
      : {
          kind,
          text: `${shelterName(g, kind)}: ${counted(sleepers, 'sleeper')}${room[kind] === Infinity ? '' : `, room for ${room[kind]}`}${kind === 'magic' ? magicEnds(c, g, morning) : ''}`,
        };
  });
}

function shiftOf(c: Campaign, g: Group): CampView['shift'] {
  const usual = shiftMinutes(c, { ...g, camp: { ...g.camp, shiftMinutes: null } });
  const lengths = [30, 60, 120, 180, 240, 360, 480].filter(
    (minutes) => minutes !== usual || minutes === g.camp.shiftMinutes,
  );
  return {
    minutes: g.camp.shiftMinutes,
    choices: [
      { value: null, label: `Jobs take ${duration(usual)}` },
      ...lengths.map((value) => ({ value, label: `Work for ${duration(value)}` })),
    ],
    hint: anyoneHasAJob(c, g) ? duration(shiftMinutesLeft(c, g)) : null,
  };
}

function eveningWords(c: Campaign, g: Group): string {
  if (inTown(c, g) && anyoneHasAJob(c, g)) return 'No jobs in town, until';
  return jobMinutesLeft(c, g) ? 'Jobs, then until' : 'Until';
}

function campersOf(c: Campaign, g: Group, night: Night): CampView['campers'] {
  const conditions = conditionsOf(c, g, 'camp');
  return conditions.spots.map(({ member, shelter, bedroll }) => ({
    id: member.id,
    name: member.name,
    ...jobView(c, member),
    sleepsIn: member.sleepsIn === shelter ? shelter : null,
    shelter: shelterName(g, shelter),
    shelters: offered(shelterRoom(c, g, bandOf(c, g), true)).map((value) => ({
      value,
      label: shelterName(g, value),
    })),
    tonight: present<Badge>([
      ...risksOf(c, night, member),
      !bedroll && !inTown(c, g) && { text: 'No bedroll', tone: 'plain' },
      ...memberRow(c, member, conditions).badges.filter(
        (badge) => badge.tone !== 'good' && badge.icon !== 'down',
      ),
    ]),
  }));
}

export function campView(actual: Campaign, actualGroup: Group): CampView {
  // Before camp is made, the screen shows the camp that there would be.
  const [c, g] = copyWithGroup(actual, actualGroup);
  for (const group of withItsLost(c, g)) group.camp.pitched = !inTown(c, g);
  const conditions = conditionsOf(c, g, 'camp');
  const night = rehearseNight(c, g, 'bedtime');
  const { countFirewood, rests, bedtime } = c.house;
  const { plan } = g.camp.fire;
  const poundsAnHour = plan === 'needed' ? conditions.fuel.poundsAnHour || 1 : g.camp.fire.poundsAnHour;
  g.camp.errand = errandFor(c, g);
  const warmed = usesWarmth(c) && !inTown(c, g) && conditions.spots.length > 0;
  return {
    title: inTown(c, g)
      ? capitalised(whereText(c, g))
      : `${actualGroup.camp.pitched ? 'Camp' : 'A camp'} ${whereText(c, g)}`,
    inTown: inTown(c, g),
    pitched: actualGroup.camp.pitched,
    site: g.camp.site,
    sites: (inTown(c, g) || passageUnderWay(g) ? [] : SITES).map((value) => ({
      value,
      label: value === 'open' ? 'Open ground' : SHELTER_NAMES[value],
    })),
    shelters: sheltersOf(c, g, conditions.spots, night.after.now),
    country: {
      region: g.region,
      haven: g.camp.haven,
      usual: { ...usualDcs(c, g), ...(!countFirewood && { woodDc: undefined }) },
      countsRests: rests.limits,
    },
    shift: shiftOf(c, g),
    fire: {
      plan,
      poundsAnHour,
      rateMatters: countFirewood || warmed,
      status: fireStatus(c, g, conditions),
      stores: woodStores(c, g, { arrival: night.after.now, meals: 0, wood: woodTonight(c, g) }),
      hearth: warmed ? hearthView(c, g, night) : null,
    },
    meal: mealView(c, g),
    story: storyView(actual, actualGroup),
    campers: withItsLost(c, g).flatMap((group) => campersOf(c, group, night)),
    bedtime: {
      minutes: eveningLeft(c, g),
      text: `${eveningWords(c, g)} ${clockText(bedtime)}`,
    },
  };
}
