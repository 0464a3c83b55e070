import { ANIMALS } from './animals';
import { CAMP, REST } from './camp';
import { COLD } from './cold';
import {
  isField,
  mapped,
  price,
  schemaOf,
  toggle,
  usualOf,
  when,
  type Field,
  type Fields,
  type Shown,
  type Stored,
} from './declare';
import { ENCOUNTERS } from './encounters';
import { HAZARDS } from './hazards';
import { MODELS } from './models';
import { SKY } from './sky';
import { TOWNS } from './towns';
import { TRAVEL } from './travel';
import type * as v from 'valibot';

/** The pages of the Rules screen, in order, and their cards. One with no settings holds only lists. */
const DECLARED = {
  Preset: MODELS,
  'Time and weather': SKY,
  Cold: COLD,
  'Camp and food': CAMP,
  Rest: REST,
  Travel: TRAVEL,
  Animals: ANIMALS,
  Gear: {
    Loads: {
      variantEncumbrance: toggle(
        'Variant encumbrance',
        false,
        'Slower past a third of the carrying limit, and again past two thirds.',
      ),
    },
  },
  'Survival Packs': { 'Pack uses': { packUseCp: when({ packs: true }, price('A pack use, gp', 20)) } },
  Encounters: ENCOUNTERS,
  Hazards: HAZARDS,
  Towns: TOWNS,
  Restrictions: {},
};
type Declared = typeof DECLARED;
type Settings = Stored<{ [Page in keyof Declared]: Declared[Page][keyof Declared[Page]] }[keyof Declared]>;

export interface Setting extends Shown {
  /** Where it sits in the house rules, dotted. */
  path: string;
  /** For a switch that is kept as a record when on and as null when off: the record to start from. */
  whenOn?: unknown;
}

/** Settings by the name of the card that shows them. */
export type Cards = Record<string, Setting[]>;

function byPath(fields: Fields, above = ''): [string, Field][] {
  return Object.entries(fields).flatMap(([key, node]) =>
    isField(node) ? [[above + key, node]] : byPath(node, `${above}${key}.`),
  );
}

function settingsOf(fields: Fields, above = ''): Setting[] {
  return byPath(fields, above).flatMap(([path, { parts, ...field }]) =>
    parts
      ? [{ ...field, path, whenOn: usualOf(parts) }, ...settingsOf(parts, `${path}.`)]
      : { ...field, path },
  );
}

/** The same settings with one key to a level, as they are stored. */
function asStored(cards: readonly Fields[]): Fields {
  const root = {};
  for (const [path, field] of cards.flatMap((card) => byPath(card))) {
    const keys = path.split('.');
    keys.reduce<Record<string, object>>(
      (part, key, depth) => (part[key] ??= depth < keys.length - 1 ? {} : field) as Record<string, object>,
      root,
    );
  }
  return root;
}

const STORED = asStored(
  Object.values<Record<string, Fields>>(DECLARED).flatMap((page) => Object.values(page)),
);

export const SETTING_SCHEMAS = mapped(STORED, schemaOf) as {
  [Key in keyof Settings]: v.GenericSchema<Settings[Key]>;
};
export const USUAL_SETTINGS = usualOf(STORED) as Settings;

export const PAGES = mapped(DECLARED, (page) =>
  mapped(page as Fields, (card) => settingsOf(card as Fields)),
) as Record<keyof Declared, Cards>;
export const SETTINGS: Cards = Object.fromEntries(Object.values(PAGES).flatMap(Object.entries));
