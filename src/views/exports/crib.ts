import { MALNUTRITION_DC, usesMalnutrition } from '../../rules/food/hunger';
import { avalancheTotal } from '../../rules/travel/navigation';
import { dailyFeed } from '../../rules/animals/feed';
import { woodDc, forageDc } from '../../rules/camp/gathering';
import type { Campaign } from '../../rules/state/campaign';
import { PREPAREDNESS } from '../../rules/cold/night';
import { diceText } from '../../rules/basics/dice/rolls';
import { exhaustionEffects } from '../../rules/party/exhaustion';
import { clockText } from '../../rules/basics/calendar';
import { TERRAINS } from '../../rules/state/travel';
import { terrainHere } from '../../rules/map/whereabouts';
import { WEATHER_NAMES } from '../../rules/state/weather';
import { facesText } from '../../rules/weather/sky';
import { listed, number, pounds, signed, miles, counted } from '../../rules/basics/words';
import { present } from '../parts';
import { usesWarmth } from '../../rules/state/house/models';
import type { Group } from '../../rules/state/group';
import { unitSymbol, bareFigure } from '../../rules/basics/amounts';

export interface CribTable {
  title: string;
  headers: string[];
  rows: string[][];
}

const ROWS = { unprepared: 'Unprepared', clothed: 'Clothing or fire', warmed: 'Both, or bedroll and tent' };

function nightGround(c: Campaign, g: Group): { name: string } & Campaign['house']['nightCold']['tundra'] {
  const mountain = terrainHere(c, g) === 'mountain';
  return {
    name: mountain ? 'mountainside' : 'tundra',
    ...c.house.nightCold[mountain ? 'mountain' : 'tundra'],
  };
}

export function weatherTable(c: Campaign, g: Group): CribTable {
  const { house } = c;
  const { wind, die } = nightGround(c, g);
  const weathers = ['calm', 'blowing', 'howling', 'blizzard'] as const;
  const rows = weathers
    .filter((weather) => facesText(c, weather))
    .map((weather) =>
      present([
        facesText(c, weather),
        WEATHER_NAMES[weather],
        house.coldAsleep.camp &&
          (weather === 'calm' ? '—' : `${signed(wind[weather].dc)} DC, +${wind[weather].dice}d${die}`),
        usesWarmth(c) && number(house.warmth.weather[weather]),
        house.distance === 'daily' && `× ${house.dailyDistance.weather[weather]}`,
      ]),
    );
  return {
    title: `Weather, every ${house.weatherBlockHours} h`,
    headers: present([
      'd20',
      'Weather',
      house.coldAsleep.camp && 'Long rest',
      usesWarmth(c) && 'Warmth',
      house.distance === 'daily' && 'Distance',
    ]),
    rows,
  };
}

export function nightTable(c: Campaign, g: Group): CribTable {
  const ground = nightGround(c, g);
  const rows = PREPAREDNESS.map((row) => [
    ROWS[row],
    ...[ground.night[row], ground.day[row]].map((cell) =>
      cell
        ? `DC ${cell.dc}, ${diceText({ count: cell.dice, sides: ground.die, bonus: cell.flat })}`
        : 'no save',
    ),
  ]);
  return {
    title: `Long rest, ${ground.name}: CON save, or this much cold an hour`,
    headers: ['Kit', 'Night', 'Day'],
    rows,
  };
}

function gatheringText(c: Campaign, g: Group): string {
  const wood = `half an hour of STR for wood (DC ${woodDc(c, g)})`;
  const food = `an hour of Survival for food (DC ${forageDc(c, g)})`;
  const byWeight = present([c.house.countFirewood && wood, c.house.food === 'pounds' && food]);
  const ways = present([
    byWeight.length > 0 && `${byWeight.join(', or ')}: ${pounds(1)} for each point over`,
    c.house.food === 'survival-die' && `once a day, ${food} raises the Survival Die a step`,
  ]);
  return `${ways.join('; ')}.`;
}

function hungerText(c: Campaign): string {
  if (usesMalnutrition(c))
    return `Less than half is a DC ${MALNUTRITION_DC} CON save against a level of exhaustion. With none, each day from the fifth is a level.`;
  if (c.house.hunger === 'srd')
    return 'Each day without, past 3 + CON modifier days, adds a level of exhaustion.';
  return `Each day without takes 10% off healing, and ${c.house.hungerFromFirstDay ? '' : 'past 2 + CON modifier days '}adds a level of exhaustion.`;
}

/** The campaign's own rules and figures, a line for each. */
export function cribOf(c: Campaign, g: Group): [topic: string, text: string][] {
  const { house } = c;
  const { dcs, warmth, dailyDistance, animals } = house;
  const ladder =
    house.ladder === '2014'
      ? exhaustionEffects(c, 6)
          .map((effect, level) => `${level + 1} ${effect}`)
          .join('; ')
      : `${listed(exhaustionEffects(c, 1))} for each level; dead at 6`;
  return present<[string, string]>([
    (house.coldAwake.exposure || house.coldAsleep.exposure) && [
      'Cold',
      `each hour outdoors${house.coldAwake.exposure ? (house.coldAsleep.exposure ? '' : ' while awake') : ' while asleep'}, a DC ${dcs.exposure} CON save or a level of exhaustion. None if they resist cold, are ${house.clothingSparesSleepers ? '' : 'active '}in dry warm clothing, or lie in a bedroll in a tent or by a fire.`,
    ],
    usesWarmth(c) && [
      'Warmth',
      `each hour, the weather’s loss less shelter (canvas tent ${warmth.shelter['canvas-tent']}, fur tent ${warmth.shelter['fur-tent']}), plus 1 for each ${pounds(1)} of wood burned. At 0, speed is halved and further loss comes off CON.`,
    ],
    [
      'Finding the way',
      `each hour, Survival DC ${dcs.mountain} in mountains or DC ${dcs.blizzard} in a blizzard, or the hour is lost. ${house.mountainAvalanches ? `In mountains, ${avalancheTotal(c)} or less risks an avalanche. ` : ''}In a blizzard, ${dcs.separation} or less also separates someone who is not roped.`,
    ],
    house.distance === 'speed' && [
      `On foot (snowshoes), in ${unitSymbol('mph')}`,
      `${TERRAINS.map((terrain) => `${terrain} ${bareFigure('mph', house.speeds.foot[terrain])} (${bareFigure('mph', house.speeds.snowshoes[terrain])})`).join(', ')}.`,
    ],
    house.distance === 'daily' && [
      'Distance',
      `${diceText(dailyDistance.dice)}, at ${miles(1)} a point, for 8 hours on foot, halved in mountains.`,
    ],
    house.forcedMarch && [
      'Forced march',
      `each hour on foot past 8, a CON save against DC ${dcs.forcedMarch} + the hours past 8, or a level of exhaustion.`,
    ],
    [
      `Meal at ${clockText(house.mealTime)}`,
      house.food === 'pounds'
        ? `${pounds(house.driedPoundsADay)} dried or ${pounds(house.freshPoundsADay)} fresh each. ${hungerText(c)}`
        : 'each rolls their Survival Die, which steps down on a 1 or 2. Each meal with it empty is a level of exhaustion.',
    ],
    dailyFeed(c, g, 'dog') > 0 && [
      'Dogs',
      `a team runs ${counted(animals.runHours, 'hour')}, then rests as long. Each dog eats ${pounds(animals.feedPounds.dog)} a day.`,
    ],
    animals.tempers &&
      dailyFeed(c, g, 'axebeak') > 0 && [
        'Axebeaks',
        `Animal Handling DC ${dcs.axebeak} every BR hours ridden, or a d4: nips, bucks, sits, glares.`,
      ],
    ['Gathering', gatheringText(c, g)],
    [
      'Rests',
      `${house.recovery === 'all' ? 'a short one clears exhaustion if it is 3 or less, and a long one clears it all' : 'a long one clears a level of exhaustion'}, but never hunger’s, nor for anyone who had to make the hourly save during it.`,
    ],
    ['Exhaustion', `${ladder}.`],
  ]);
}
