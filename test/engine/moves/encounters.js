import { comingTo } from '../../../src/rules/encounters/check';
import { ENCOUNTER_RATES } from '../../../src/rules/state/house/settings/encounters';
import { ANY } from '../ledger';

/** A card holds the clock, so most are put away before the game goes on. */
const END = ['dismissEncounter'];
const soon = ({ c, pick }) => c.now + pick([1, 45, 600]);
const coming = ({ c, g, pick }) => pick(comingTo(c, g))?.at ?? 0;

export default {
  setEncounters: { input: ({ pick }) => ({ often: pick(ENCOUNTER_RATES) }) },
  addEncounter: { weight: 0.5, input: (tools) => ({ at: soon(tools) }) },
  moveEncounter: {
    weight: 0.5,
    after: ['addEncounter'],
    input: (tools) => ({ from: coming(tools), at: soon(tools) }),
  },
  dropEncounter: { weight: 0.5, after: ['addEncounter'], input: (tools) => ({ at: coming(tools) }) },
  callEncounter: { weight: 0.5, then: END },
  playEncounter: { after: ['callEncounter'], goods: ANY, then: ['callOffScene', ...END] },
  dismissEncounter: { after: ['callEncounter'] },
  rerollEncounter: { weight: 0.5, after: ['callEncounter'], then: END },
  putOffEncounter: { weight: 0.5, after: ['callEncounter'] },
};
