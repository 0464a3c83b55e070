import { unitsOf } from '../../rules/state/units';
import type { Character, Doubt, Found } from '../../import/found';
import { readFile } from '../../import/read';
import type { ReadAs, TableFound } from '../../import/spreadsheet/read';
import type { Campaign } from '../../rules/state/campaign';
import type { Standing } from '../../rules/play/party/arrival';
import { someOf } from '../../rules/basics/words';
import { holdersOf } from '../exports/holders';
import { present, type Option } from '../parts';
import { CARRIER_KINDS, carrierOffers, purseOffer, type CarrierOffer, type PurseOffer } from './carriers';
import { listsOf, type GearList, type Recipient } from './lists';
import { isCalled, memberChoices, membersUpdated } from './namesakes';
import { refuse } from '../../rules/basics/refusal';
import type { Group } from '../../rules/state/group';
import { problemWith } from './problems';
import { inUnits } from '../../rules/basics/amounts';

const MAX_FILES = 50;

/** A file, with what the DM has said each of its tables is. */
export interface Source {
  file: File;
  chosen: (ReadAs | null)[];
}

export interface ImportPreview {
  files: { name: string; format: string; notes: string[]; tables: TableFound[]; problem: string | null }[];
  /** A character's `key` stays the same as files are added and tables are left out. */
  characters: (Character & { key: string; member: string | null })[];
  lists: GearList[];
  carriers: CarrierOffer[];
  carrierKinds: typeof CARRIER_KINDS;
  purses: PurseOffer[];
  members: Option[];
  recipients: Option<Recipient>[];
}

type Reading = Found & ImportPreview['files'][number];

const NOTHING = { format: '', characters: [], gear: [], notes: [], tables: [] };

async function read(c: Campaign, { file, chosen }: Source): Promise<Reading> {
  const { name } = file;
  try {
    return { name, problem: null, ...(await readFile(file, c.house.catalogue, chosen, unitsOf(c))) };
  } catch (error) {
    return { name, problem: problemWith(error), ...NOTHING };
  }
}

/** A file that gives just what an earlier one gave is read once. Two that only overlap are added up, with a note. */
function withoutRepeats(readings: readonly Reading[]): Reading[] {
  const firstWith = new Map<string, Reading>();
  const listedBefore = new Set<string>();
  return readings.map((reading) => {
    const { name, problem, format, characters, gear, notes, carriers, purses } = reading;
    if (![characters, gear, carriers, purses].some((things) => things?.length)) return reading;
    const contents = JSON.stringify({ ...reading, name: '', format: '', notes: [], tables: [] });
    const first = firstWith.get(contents);
    if (first)
      return {
        ...NOTHING,
        name,
        problem,
        format,
        notes: [`It is the same as ${first.name}, and counts once.`],
      };
    firstWith.set(contents, reading);
    const rows = new Map(gear.map(({ owner, ware }) => [`${owner}\n${ware.name}`, ware.name]));
    const repeated = [...rows].flatMap(([key, item]) => (listedBefore.has(key) ? item : []));
    for (const key of rows.keys()) listedBefore.add(key);
    const overlap = repeated.length > 0 && `Also in an earlier file, and added up: ${someOf(repeated, 5)}.`;
    return { ...reading, notes: present([...notes, overlap]) };
  });
}

function standingOf({ sheet: { maxHp }, condition: { damage, exhaustion } }: Character): Standing {
  return { hp: maxHp && Math.max(0, maxHp - damage), exhaustion };
}

function charactersIn(c: Campaign, readings: readonly Reading[]): ImportPreview['characters'] {
  const all = readings.flatMap(({ name: file, characters }) =>
    characters.map((character) => ({ file, character })),
  );
  const updated = membersUpdated(
    c,
    all.map(({ character }) => character),
  );
  return all.map(({ file, character }, index) => {
    const { name } = character.sheet;
    const member = updated.get(character);
    const twins = all.filter((other) => other.character.sheet.name === name);
    const doubts = present<Doubt>([
      !member &&
        twins.some((twin, at) => updated.has(twin.character) || (!at && twin !== all[index])) && {
          field: 'name',
          text: 'Another character here has the same name.',
        },
      c.members.filter((one) => isCalled(one, name)).length > 1 && {
        field: null,
        text: 'More than one member has this name. Check which of them it updates.',
      },
    ]);
    const key = `${file} ${name} ${twins.findIndex((twin) => twin.character === character)}`;
    return {
      ...character,
      stated: character.stated ?? standingOf(character),
      doubts: [...doubts, ...character.doubts],
      key,
      member: member?.id ?? null,
    };
  });
}

/** A file that cannot be read is listed with the cause, and does not hold the others back. */
export async function previewOf(
  c: Campaign,
  g: Group,
  files: readonly (File | Source)[],
): Promise<ImportPreview> {
  if (files.length > MAX_FILES) refuse(`Import at most ${MAX_FILES} files at once.`);
  const each: Reading[] = [];
  for (const file of files) each.push(await read(c, 'chosen' in file ? file : { file, chosen: [] }));
  return inUnits(unitsOf(c), () => previewFrom(c, g, withoutRepeats(each)));
}

function previewFrom(c: Campaign, g: Group, readings: readonly Reading[]): ImportPreview {
  const characters = charactersIn(c, readings);
  const recipients = holdersOf(
    c,
    characters.flatMap(({ member, sheet }, index) => (member ? [] : { value: index, label: sheet.name })),
  );
  return {
    files: readings.map(({ name, format, notes, tables, problem }) => ({
      name,
      format,
      notes,
      tables,
      problem,
    })),
    characters,
    lists: listsOf(
      c,
      g,
      readings.flatMap(({ gear }) => gear),
      recipients,
    ),
    carriers: carrierOffers(
      c,
      readings.flatMap(({ carriers = [] }) => carriers),
      characters.flatMap(({ member, sheet }) => (member ? sheet.name : [])),
    ),
    carrierKinds: CARRIER_KINDS,
    purses: readings.flatMap(({ purses = [] }) => purses.map((purse) => purseOffer(g, purse))),
    members: memberChoices(c),
    recipients,
  };
}
