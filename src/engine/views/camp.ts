import { errandFor, isShortOfWood } from '../../rules/camp/errands';
import { woodMinutes, type FireState } from '../../rules/camp/fire';
import { SHELTER_KINDS, SHELTER_NAMES, SITES, type Camp, type Shelter } from '../../rules/camp/schema';
import { shelterRoom } from '../../rules/camp/shelter';
import { woodTonight } from '../../rules/camp/tonight';
import { anyoneHasAJob, jobMinutesLeft, shiftMinutes, shiftMinutesLeft } from '../../rules/camp/work';
import { scratchCopy, type Campaign } from '../../rules/campaign';
import { usesWarmth } from '../../rules/cold/warmth';
import { bands, mainBand } from '../../rules/party/bands';
import { bandBoons } from '../../rules/party/boons';
import { isLost } from '../../rules/party/members';
import { clockText, dayText } from '../../rules/time/calendar';
import { conditionsOf, type Conditions, type Spot } from '../../rules/time/conditions';
import { minutesUntilBedtime } from '../../rules/travel/day';
import { inTown, whereText } from '../../rules/travel/whereabouts';
import { capitalised, duration } from '../../rules/words';
import { hearthView, type HearthView } from './hearth';
import { jobView, type JobView } from './jobs';
import { mealView, type MealView } from './meal';
import { memberRow } from './members';
import { rehearseNight } from './night';
import { risksOf } from './night-risks';
import { present, type Badge, type Option } from './parts';
import { storyView, type StoryView } from './story';
import { woodStores, type Store } from './stores';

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
  sites: Option<Camp['site']>[];
  shelters: { kind: Shelter; text: string }[];
  /** `haven` and `woodDc` are undefined where the campaign has no use for them. */
  country: {
    region: Campaign['region'];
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

function unlitText(c: Campaign): string {
  const { plan } = c.camp.fire;
  if (plan === 'needed') return woodTonight(c) ? 'To be lit when needed' : 'None needed';
  return plan === 'night' ? 'To be lit at bedtime' : 'Not lit';
}

function fireStatus(c: Campaign, { fire: state, fuel }: Conditions): Badge {
  const lasts = c.camp.fire.plan === 'needed' && !isShortOfWood(c);
  const until = lasts ? Infinity : c.now + woodMinutes(c, fuel.poundsAnHour);
  const statuses: Record<FireState, Badge> = {
    burning: {
      text: until < Infinity ? `Wood until ${clockText(until)} ${dayText(c, until)}` : 'Burning',
      tone: isShortOfWood(c) ? 'warn' : 'good',
    },
    magic: { text: 'Burning by magic', tone: 'good' },
    unlit: { text: unlitText(c), tone: 'plain' },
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
function magicEnds(c: Campaign, morning: number): string {
  const ends = Math.max(...bandBoons(c, mainBand(c), 'shelter').map((boon) => boon.endsAt ?? Infinity));
  return ends < morning ? `, until ${clockText(ends)}` : '';
}

function sheltersOf(c: Campaign, spots: readonly Spot[], morning: number): CampView['shelters'] {
  const room = shelterRoom(c, mainBand(c), true);
  return offered(room).flatMap((kind) => {
    const sleepers = spots.filter((spot) => spot.shelter === kind && !isLost(c, spot.member)).length;
    return kind === 'open' && !sleepers
      ? []
      : {
          kind,
          text: `${SHELTER_NAMES[kind]}: ${sleepers}${room[kind] === Infinity ? '' : ` of ${room[kind]}`}${kind === 'magic' ? magicEnds(c, morning) : ''}`,
        };
  });
}

function shiftOf(c: Campaign): CampView['shift'] {
  const usual = shiftMinutes({ ...c, camp: { ...c.camp, shiftMinutes: null } });
  const lengths = [30, 60, 120, 180, 240, 360, 480].filter(
    (minutes) => minutes !== usual || minutes === c.camp.shiftMinutes,
  );
  return {
    minutes: c.camp.shiftMinutes,
    choices: [
      { value: null, label: `Jobs take ${duration(usual)}` },
      ...lengths.map((value) => ({ value, label: `Work for ${duration(value)}` })),
    ],
    hint: anyoneHasAJob(c) ? duration(shiftMinutesLeft(c)) : null,
  };
}

export function campView(actual: Campaign): CampView {
  // Before camp is made, the screen shows the camp that there would be.
  const c = scratchCopy(actual);
  c.camp.pitched = !inTown(c);
  const conditions = conditionsOf(c, 'camp');
  const night = rehearseNight(c, 'bedtime');
  const { countFirewood, dcs, rests, bedtime } = c.house;
  const { plan } = c.camp.fire;
  const poundsAnHour = plan === 'needed' ? conditions.fuel.poundsAnHour || 1 : c.camp.fire.poundsAnHour;
  c.camp.errand = errandFor(c);
  const warmed = usesWarmth(c) && !inTown(c) && conditions.spots.length > 0;
  return {
    title: inTown(c)
      ? capitalised(whereText(c))
      : `${actual.camp.pitched ? 'Camp' : 'A camp'} ${whereText(c)}`,
    inTown: inTown(c),
    pitched: actual.camp.pitched,
    site: c.camp.site,
    sites: SITES.map((value) => ({ value, label: value === 'open' ? 'Open ground' : SHELTER_NAMES[value] })),
    shelters: sheltersOf(c, conditions.spots, night.after.now),
    country: {
      region: c.region,
      haven: c.camp.haven,
      usual: { woodDc: countFirewood ? dcs.firewood : undefined, forageDc: dcs.forage },
      countsRests: rests.limits,
    },
    shift: shiftOf(c),
    fire: {
      plan,
      poundsAnHour,
      rateMatters: countFirewood || warmed,
      status: fireStatus(c, conditions),
      stores: woodStores(c, { arrival: night.after.now, meals: 0, wood: woodTonight(c) }),
      hearth: warmed ? hearthView(c, night) : null,
    },
    meal: mealView(c),
    story: storyView(actual),
    campers: conditions.spots.map(({ member, shelter, bedroll }) => ({
      id: member.id,
      name: member.name,
      ...jobView(c, member),
      sleepsIn: member.sleepsIn === shelter ? shelter : null,
      shelter: SHELTER_NAMES[shelter],
      shelters: offered(
        shelterRoom(c, bands(c).find((band) => band.members.includes(member)) ?? mainBand(c), true),
      ).map((value) => ({ value, label: SHELTER_NAMES[value] })),
      tonight: present<Badge>([
        ...risksOf(c, night, member),
        !bedroll && !inTown(c) && { text: 'No bedroll', tone: 'plain' },
        ...memberRow(c, member, conditions).badges.filter(
          (badge) => badge.tone !== 'good' && badge.icon !== 'down',
        ),
      ]),
    })),
    bedtime: {
      minutes: c.rest ? 0 : minutesUntilBedtime(c),
      text: `${jobMinutesLeft(c) ? 'Jobs, then until' : 'Until'} ${clockText(bedtime)}`,
    },
  };
}
