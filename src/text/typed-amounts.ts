import { numberIn } from './numbers';
import { scalesOf, type Measure, type Scale } from './units';

type Size = Pick<Scale, 'per' | 'zero'>;

const [[MI, KM], [FT, M], [LB, KG], [MPH, KPH], [SQ_FT, SQ_M], [CU_FT, LITRES]] = [
  scalesOf('miles'),
  scalesOf('feet'),
  scalesOf('pounds'),
  scalesOf('mph'),
  scalesOf('squareFeet'),
  scalesOf('cubicFeet'),
];
const METRES = 'm|met(er|re)s?';
const FEET = "ft|f(oo|ee)t|['’]";

function degrees([fahrenheit, celsius]: [Size, Size]): Record<string, Size> {
  return { '[°º]? ?f(ahrenheit)?': fahrenheit, '[°º]? ?c(elsius)?': celsius };
}

/** The ways that people write each unit. */
const NAMES: Record<Measure, Record<string, Size>> = {
  miles: {
    'mi(les?)?': MI,
    'kms?|kilomet(er|re)s?': KM,
    [METRES]: { per: KM.per * 1000 },
    [FEET]: { per: 5280 },
  },
  feet: { [FEET]: FT, [METRES]: M },
  pounds: {
    'lbs?|pounds?': LB,
    'kgs?|kilo(gram)?s?': KG,
    'g|grams?': { per: KG.per * 1000 },
    'oz|ounces?': { per: 16 },
  },
  squareFeet: { 'sq\\.? ?ft|ft²': SQ_FT, 'sq\\.? ?m|m²': SQ_M },
  cubicFeet: { 'cu\\.? ?ft|ft³': CU_FT, 'l|lit(er|re)s?': LITRES },
  mph: { 'mph|mi/h': MPH, 'km/?h|kph': KPH },
  fahrenheit: degrees(scalesOf('fahrenheit')),
  chill: degrees(scalesOf('chill')),
};

/** "12 km" or "5 lb" in the unit that is stored, or NaN. A bare number is on the `usual` scale. */
export function amountIn(text: string, measure: Measure, usual: Size): number {
  const [, figure = '', name = ''] = /^(.*\d[.,]?)\s*(\D*?)\.?$/.exec(text.trim()) ?? [];
  const named = Object.entries(NAMES[measure]).find(([names]) => new RegExp(`^(${names})$`, 'i').test(name));
  const size = /^°?$/.test(name) ? usual : named?.[1];
  return size ? (numberIn(figure) - (size.zero ?? 0)) / size.per : NaN;
}
