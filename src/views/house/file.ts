import * as v from 'valibot';
import type { Campaign } from '../../rules/state/campaign';
import { HouseRules } from '../../rules/state/house/schema';
import { backupName, MAX_BACKUP_MB } from '../../storage/backup';
import { textIn } from '../../text/decode';
import { whereGarbled } from '../../text/json';
import { refuse } from '../../rules/basics/refusal';
import type { Download } from '../exports/download';
import { correctedHouse } from '../../storage/upgrade-house';
import { faultText } from '../../storage/faults';

const APP = 'coldtrail-house-rules';
const FORMAT = 2;

const Label = v.looseObject({ app: v.literal(APP) });
const BackupLabel = v.object({ app: v.literal('coldtrail') });
const HouseFile = v.object({ format: v.picklist([1, FORMAT]), house: HouseRules });

/** Indented, so that a DM can read it and compare two. */
export function houseFile({ name, house }: Campaign): Download {
  return {
    name: backupName(name, new Date()).replace('.coldtrail.', '.house-rules.'),
    blob: new Blob([JSON.stringify({ app: APP, format: FORMAT, house }, null, 2)], {
      type: 'application/json',
    }),
  };
}

function dataIn(text: string | undefined): unknown {
  if (text === undefined) refuse('That is not a file of house rules: it is not text.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes(`"${APP}"`))
      refuse(
        `Those house rules are damaged: the file is cut short or garbled${whereGarbled(text, error)}, and is no longer valid JSON.`,
      );
    refuse(text.trim() ? 'That is not a file of house rules: it is not JSON text.' : 'That file is empty.');
  }
}

/** Refuses, naming the cause, any file that is not a whole set of house rules that this version can read. */
export async function readHouseFile(file: Blob): Promise<HouseRules> {
  if (file.size > MAX_BACKUP_MB * 1e6)
    refuse(`That file is over ${MAX_BACKUP_MB} MB, too large to be house rules.`);
  const data = dataIn((await textIn(file))?.text);
  if (v.is(BackupLabel, data))
    refuse(
      'That is a backup of a whole campaign. Restore it from Campaigns, then save its house rules to a file.',
    );
  if (!v.is(Label, data)) refuse('That is not a file of house rules: it is JSON from something else.');
  if (typeof data.format === 'number' && data.format > FORMAT)
    refuse(
      `Those house rules are from a newer Coldtrail (format ${data.format}; this one reads up to ${FORMAT}). Update the app, then load them.`,
    );
  if (data.format === 1) data.house = correctedHouse(data.house).house;
  const parsed = v.safeParse(HouseFile, data, { abortEarly: true });
  return parsed.success
    ? parsed.output.house
    : refuse(`Those house rules are damaged: ${faultText(parsed.issues[0])}`);
}
