import { SHELTER_NAMES } from '../../state/camp';
import type { Campaign } from '../../state/campaign';
import { diceText } from '../../basics/dice/rolls';
import { GROUNDS, NIGHT_ROWS, TERRAIN_NAMES, WINDS } from '../../state/house/headings';
import { SPEED_ROWS, type SpeedRow } from '../../state/house/settings/travel';
import { WEATHER_NAMES, WEATHERS } from '../../state/weather';
import { facesText, feelsLike } from '../../weather/sky';
import { TERRAINS } from '../../state/travel';
import { entriesOf, isMet } from '../house/setting';
import { coinText, signed, pounds } from '../../basics/words';
import { unitSymbol, bareFigure, wareName } from '../../basics/amounts';

type Rows = string[][];

export function weatherTable(c: Campaign): Rows {
  return [
    ['Weather', 'd20', 'Feels like†'],
    ...WEATHERS.map((weather) => [
      WEATHER_NAMES[weather],
      facesText(c, weather) || 'never',
      feelsLike(c, weather),
    ]),
  ];
}

export function nightTables({ house }: Campaign): Rows[] {
  return entriesOf(GROUNDS).map(([ground, name]) => {
    const { die: sides, day, night, wind } = house.nightCold[ground];
    const save = (cell: typeof day.warmed): string =>
      cell ? `DC ${cell.dc}, ${diceText({ count: cell.dice, sides, bonus: cell.flat })}` : 'no save';
    return [
      [name, 'By day', 'By night'],
      ...entriesOf(NIGHT_ROWS).map(([row, label]) => [label, save(day[row]), save(night[row])]),
      ...entriesOf(WINDS).map(([weather, label]) => {
        const added = `+${wind[weather].dc} DC, +${diceText({ count: wind[weather].dice, sides, bonus: 0 })}`;
        return [label, added, added];
      }),
    ];
  });
}

export function warmthTables({ house: { warmth } }: Campaign): Rows[] {
  const points = (value: number): string => (value ? signed(value) : '0');
  return [
    [
      ['Weather', 'Points an hour'],
      ...WEATHERS.map((weather) => [
        WEATHER_NAMES[weather] + (weather === 'blowing' ? '†' : ''),
        points(warmth.weather[weather]),
      ]),
    ],
    [
      ['Shelter', 'Points an hour'],
      ...entriesOf(warmth.shelter).map(([shelter, offset]) => [
        SHELTER_NAMES[shelter] + (shelter.endsWith('cave') ? '†' : ''),
        points(offset),
      ]),
      ['Deep cave or building†', 'no loss'],
    ],
  ];
}

export function speedTable(c: Campaign): Rows {
  return [
    [`Speed, ${unitSymbol('mph')}`, ...Object.values(TERRAIN_NAMES)],
    ...entriesOf<keyof typeof SPEED_ROWS, SpeedRow>(SPEED_ROWS)
      .filter(([, { usedIf }]) => !usedIf || isMet(c.house, usedIf))
      .map(([way, { name }]) => [
        name,
        ...TERRAINS.map((terrain) => c.house.speeds[way][terrain]).map((pace) =>
          pace ? bareFigure('mph', pace) : 'cannot',
        ),
      ]),
  ];
}

export function catalogueTable({ house }: Campaign): Rows {
  return [
    ['The catalogue', 'List price', 'Weight'],
    ...house.catalogue.map((ware) => [wareName(ware), coinText(ware.priceCp), pounds(ware.pounds)]),
  ];
}
