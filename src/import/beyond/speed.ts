import { quoted, raise } from '../found';
import { listAt, numberAt, textAt } from '../json';
import { armorDrag, type Speeds } from '../speeds';
import { equippedBy, type Worn } from './armor';
import type { Build } from './build';
import { highest, total, type Modifier } from './modifiers';

// The numbers by which the file names things.
const MOVEMENTS = { walking: 1, flying: 4 };
const VARIANT_ENCUMBRANCE = 3;

function dragOf(build: Build): number {
  const unhindered =
    build.all('ignore', 'heavy-armor-speed-reduction').length > 0 ||
    build.all('speed-reduction', 'remove').length > 0 ||
    numberAt(build.stored, 'preferences.encumbranceType') === VARIANT_ENCUMBRANCE;
  const drags = (unhindered ? [] : equippedBy(build)).map((item) =>
    armorDrag(
      textAt(item, 'definition.name'),
      numberAt(item, 'definition.strengthRequirement'),
      build.scores.str,
      build.doubts,
    ),
  );
  return drags.find(Boolean) ?? 0;
}

/** Those that hold always, or in the armor that is worn. */
function inArmor(build: Build, { armor }: Worn, type: string, ...subTypes: string[]): Modifier[] {
  const namesArmor = ({ restriction }: Modifier): boolean => /heavy armor/i.test(restriction);
  const allows = ({ restriction }: Modifier): boolean =>
    armor !== 'heavy' && !(armor === 'medium' && /medium/i.test(restriction));
  return [...build.always(type, ...subTypes), ...build.where(namesArmor, type, ...subTypes).filter(allows)];
}

/** An item's flight runs out, or is the item's own, as a broom's is. */
function wingsOf(build: Build, worn: Worn): Modifier[] {
  const all = inArmor(build, worn, 'set', 'innate-speed-flying', 'speed-flying');
  for (const { group, source } of all)
    if (group === 'item')
      raise(build.doubts, null, `Flight by ${quoted(source)} is left out, as it may not last.`);
  return all.filter(({ group }) => group !== 'item');
}

/** A species' own flight is barred by armor only in its text. */
function isGrounded({ stored, doubts }: Build, { armor }: Worn): boolean {
  const barred = listAt(stored, 'race.racialTraits').some((trait) =>
    /\b(fly|flying|flight)\b[^]{0,200}medium or heavy armor/i.test(textAt(trait, 'definition.description')),
  );
  const grounded = barred && (armor === 'medium' || armor === 'heavy');
  if (grounded) raise(doubts, null, `They cannot fly in ${armor} armor, so they have no fly speed.`);
  return grounded;
}

export function speedsOf(build: Build, worn: Worn): Speeds {
  const { stored } = build;
  const custom = (way: keyof typeof MOVEMENTS): number | undefined =>
    numberAt(
      listAt(stored, 'customSpeeds').find((one) => numberAt(one, 'movementId') === MOVEMENTS[way]),
      'distance',
    ) || undefined;
  const bonus = (subType: string): number => total(inArmor(build, worn, 'bonus', subType));
  const unarmored = total(build.all('bonus', 'unarmored-movement'));
  const drag = custom('walking') ? 0 : dragOf(build);
  const shared = bonus('speed') + (worn.armor === 'none' && !worn.shield ? unarmored : 0) - drag;

  const natural = numberAt(stored, 'race.weightSpeeds.normal.walk');
  const set = inArmor(build, worn, 'set', 'innate-speed-walking', 'speed-walking');
  const walk = highest(set, natural ?? 0) + bonus('speed-walking');
  // Wings with no figure are as fast as their owner walks.
  const wings = wingsOf(build, worn).map((one) => ({ ...one, value: one.value || walk }));
  const fly = highest(wings, numberAt(stored, 'race.weightSpeeds.normal.fly') ?? 0);
  const flown = fly + bonus('speed-flying') + shared;
  return {
    speedFeet: custom('walking') ?? (natural === undefined ? undefined : walk + shared),
    flyFeet: custom('flying') ?? (fly && !isGrounded(build, worn) ? flown : 0),
  };
}
