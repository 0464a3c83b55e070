import { birdsHaveTempers } from '../../state/house/models';
import { breakRest, tellInterruption } from '../../rest/interruptions';
import { ridesOf } from '../../animals/axebeaks';
import { carriers } from '../../animals/carriers';
import { HOUR } from '../../basics/calendar';
import { say } from '../../basics/sentences';
import { save } from '../../checks/checks';
import { fallIn } from '../../cold/frigid';
import { encountersOf } from '../../encounters/check';
import { titleOf } from '../../encounters/meeting';
import { markSeen } from '../../encounters/tables';
import { isConscious, travellers } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import type { RowScene } from '../../state/encounter-tables';
import type { Found, Meeting } from '../../state/encounters';
import { type Group, partyWord } from '../../state/group';
import type { Table } from '../../state/table';
import { wealthCommands, findNews } from '../../towns/wealth';
import { announceChange, setWeather, weatherAt } from '../../weather/sky';
import { axebeakCommands } from '../animals/axebeak-commands';
import { avalancheCommands } from '../hazards/avalanche/commands';
import { emergencyOf } from '../time/emergency';
import { stow } from '../../animals/loads';
import { hailCommands } from '../hazards/hail/commands';

function crossThinIce(c: Campaign, g: Group, table: Table, dc: number): void {
  const call = { rule: 'water.frigid', dc, why: 'The ice breaks. A failure falls into the water.' } as const;
  const crossing = travellers(c, g).filter((member) => isConscious(c, member));
  for (const { asked, passed, record } of table.test(
    crossing.map((member) => save(c, member, 'dex', call)),
  )) {
    const text = say`${asked.who} ${passed ? 'keeps clear of' : 'goes through'} the thin ice.`;
    table.tell?.({
      kind: 'hazard',
      rule: 'water.frigid',
      to: 'all',
      who: [asked.who],
      rolls: [record],
      text,
    });
    if (!passed) fallIn(table, asked.who);
  }
}

export function couldGreet(c: Campaign, g: Group): boolean {
  return birdsHaveTempers(c) && ridesOf(carriers(c, g)).length > 0 && !emergencyOf(c, g);
}

/** What shops sell is found as that ware, and anything else as a treasure. */
function takeFind(c: Campaign, g: Group, table: Table, find: Extract<RowScene, { kind: 'find' }>): void {
  const ware = c.house.catalogue.find(({ name }) => name === find.name);
  if (!ware) return wealthCommands.addFind.run(c, g, table, { ...find, count: 1, buyer: null });
  stow(c, g, ware, 1);
  table.tell?.({ kind: 'gear', ...findNews(c, g, ware, 1) });
}

/** What is met, where playing it is enough to show the party that. */
export function publicNameOf({ scene }: Found): string | undefined {
  return scene?.kind === 'axebeak'
    ? titleOf({ foes: null, scene })
    : scene?.kind === 'talk'
      ? scene.name
      : undefined;
}

/** False for a scene that is played at the table, after which the DM has something to enter. */
function startScene(c: Campaign, g: Group, table: Table, scene: RowScene): boolean {
  if (scene.kind === 'avalanche') {
    const slide = { from: 'lead', upslopeFeet: scene.upslopeFeet, widthFeet: null, rounds: null } as const;
    avalancheCommands.loadSlope.run(c, g, table, slide);
  } else if (scene.kind === 'hail') hailCommands.startHail.run(c, g, table, scene);
  else if (scene.kind === 'thin-ice') crossThinIce(c, g, table, scene.dc);
  else if (scene.kind === 'find') takeFind(c, g, table, scene);
  else if (scene.kind === 'axebeak' && couldGreet(c, g)) axebeakCommands.meetAxebeak.run(c, g, table, {});
  else return false;
  return true;
}

function bringBlizzard(c: Campaign, table: Table, hours: number): void {
  const was = weatherAt(c, c.now);
  setWeather(c, { from: c.now, to: c.now + hours * HOUR, weather: 'blizzard', face: null });
  announceChange(c, table, was);
}

export function tellMeeting(c: Campaign, g: Group, table: Table, name: string): void {
  table.tell?.({
    kind: 'encounter',
    rule: 'encounter.meeting',
    to: 'all',
    weight: 'notable',
    beat: { deed: 'met', name },
    text: say`The ${partyWord(c, g)} comes across ${{ name }}.`,
  });
}

export function play(c: Campaign, g: Group, table: Table, meeting: Meeting): void {
  const { found } = meeting;
  const text = `The DM plays the encounter: ${titleOf(found)}.`;
  table.tell?.({
    kind: 'encounter',
    rule: 'encounter.meeting',
    to: 'dm',
    weight: 'notable',
    text,
    details: [found.words].filter(Boolean),
  });
  markSeen(c, found.once, true);
  if (g.rest && meeting.doing === 'sleeping') {
    tellInterruption(table, g.rest);
    breakRest(c, g, table);
  }
  if (found.blizzardHours) bringBlizzard(c, table, found.blizzardHours);
  meeting.isPlaying = true;
  const name = publicNameOf(found);
  if (name) tellMeeting(c, g, table, name);
  if (found.scene && startScene(c, g, table, found.scene)) encountersOf(c, g).meeting = null;
}
