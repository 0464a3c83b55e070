import { LAKE_ICE } from './lake-ice';
import { MOUNTAIN } from './mountain';
import { ROAD } from './road';
import { TUNDRA } from './tundra';
import type { Written } from './writing';
import { numbered, type EncounterTable, type EncounterTables } from '../encounter-tables';

function starter(terrain: string, name: string, written: Written[]): [string, EncounterTable] {
  const id = `${terrain}-table`;
  const rows = numbered(written.map((row, index) => ({ from: index + 1, to: index + 1, ...row })));
  return [id, { id, name, dice: null, grounds: [terrain], met: [], lately: [], rows }];
}

export const STARTER_TABLES: EncounterTables = Object.fromEntries([
  starter('road', 'Road', ROAD),
  starter('tundra', 'Tundra', TUNDRA),
  starter('mountain', 'Mountain', MOUNTAIN),
  starter('lake-ice', 'Lake ice', LAKE_ICE),
]);
