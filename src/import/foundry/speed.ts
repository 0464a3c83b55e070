import { quoted, type About } from '../found';
import { at, numberAt, textAt } from '../json';
import { armorDrag, type Speeds } from '../speeds';
import { suitOf } from './armor';
import type { Figures } from './figures';
import { isInUse, isModern, type Item } from './items';

type Way = 'walk' | 'fly';

const ABOUT: Record<Way, About> = { walk: ['speed', 'speedFeet'], fly: ['fly speed', null] };
/** The game's metre, by which a 5-foot square is 1.5 m. */
const FEET_A_METRE = 5 / 1.5;

function speciesOf({ items }: Figures): Item | undefined {
  return items.find((item) => item.type === 'race');
}

/** The actor's own figure, or else the species', with the units that stand beside it. */
function storedSpeed(figures: Figures, way: Way): { text: string; units: string } {
  const { fields } = figures;
  const movements = [at(fields, 'attributes.movement'), at(speciesOf(figures)?.fields, 'movement')];
  const textIn = (movement: unknown): string => textAt(movement, way) || textAt(movement, `speeds.${way}`);
  const source = movements.find((movement) => !['', '0'].includes(textIn(movement)));
  return {
    text: textIn(source ?? movements[0]) || (way === 'walk' ? textAt(fields, 'attributes.speed.value') : ''),
    units: [source, ...movements].map((movement) => textAt(movement, 'units')).find(Boolean) ?? '',
  };
}

/** In the sheet's own units, with the feet to one of them. */
function baseSpeed(figures: Figures, way: Way): { base: number | undefined; scale: number } {
  const { text, units } = storedSpeed(figures, way);
  const [noun, field] = ABOUT[way];
  const [, figure, unit = units] = /^(\d+(?:[.,]\d+)?)\s*(ft|feet|m)?\.?$/.exec(text) ?? [];
  if (text && !figure) figures.doubt(field, `The sheet’s ${noun} is a formula: ${quoted(text)}.`);
  const base = figure ? Number(figure.replace(',', '.')) : undefined;
  // A metric world leaves the unit out, and a translated species may leave it as feet.
  const looksMetric = !!base && base <= 18 && base % 1.5 === 0 && base % 5 !== 0;
  if (looksMetric && unit !== 'm') figures.doubt(field, `The sheet’s ${noun} of ${base} is taken as metres.`);
  if (base && ['mi', 'km'].includes(unit))
    figures.doubt(field, `The sheet’s ${noun} is in ${unit}, and is taken as feet.`);
  return { base, scale: unit === 'm' || looksMetric ? FEET_A_METRE : 1 };
}

function dragOf(figures: Figures, strength: number | undefined): number {
  const [suit, species] = [suitOf(figures), speciesOf(figures)];
  const kin = species ? `${species.name} ${species.alias}` : textAt(figures.fields, 'details.race');
  const unhindered =
    figures.flag('ignoreArmorSpeedReduction', ABOUT.walk) ||
    // Before 2024 this is part of a dwarf's speed, and no field holds it.
    (/dwarf|duergar/i.test(kin) && !(species && isModern(species))) ||
    figures.items.some((item) => /^(boots of striding|arcane armor)/i.test(item.name) && isInUse(item));
  if (!suit || unhindered) return 0;
  return armorDrag(suit.name, numberAt(suit.fields, 'strength'), strength, figures.doubts);
}

export function speedsOf(figures: Figures, strength: number | undefined): Speeds {
  const [walking, flying] = [baseSpeed(figures, 'walk'), baseSpeed(figures, 'fly')];
  const walk = figures.affected(walking.base ?? 0, ['attributes.movement.walk'], ABOUT.walk);
  const flyScale = flying.base ? flying.scale : walking.scale;
  const asFast = (walk * walking.scale) / flyScale;
  const known = new Map(
    ['walk', 'speed', 'speeds.walk'].map((key) => [`@attributes.movement.${key}`, asFast]),
  );
  const fly = figures.affected(flying.base ?? 0, ['attributes.movement.fly'], ABOUT.fly, known);
  const drag = dragOf(figures, strength);

  const feet = (speed: number, scale: number): number => {
    const all = figures.affected(speed, ['attributes.movement.all'], ABOUT.walk);
    const bonus = figures.bonus('attributes.movement.bonus', ABOUT.walk);
    const stored = numberAt(figures.fields, 'attributes.movement.multiplier') ?? 1;
    const times = figures.affected(stored, ['attributes.movement.multiplier'], ABOUT.walk);
    return Math.round(Math.max(0, (all + bonus) * scale - drag) * times);
  };
  const speedFeet = walking.base === undefined ? undefined : feet(walk, walking.scale);
  if (speedFeet && speedFeet % 5 && walking.scale !== 1)
    figures.doubt('speedFeet', 'The sheet is in metres, and part of its speed may be in feet.');
  // Older versions keep the unit of weight in the world's settings, which an export lacks.
  if (walking.scale !== 1 && figures.items.some(({ fields }) => numberAt(fields, 'weight')))
    figures.doubt(
      null,
      'The sheet is in metres, but its gear’s weights have no unit, and are taken as pounds.',
    );
  return { speedFeet, flyFeet: fly && feet(fly, flyScale) };
}
