import * as v from 'valibot';
import { clockText, DAY, HOUR } from '../../basics/calendar';
import { Moment } from '../../basics/fields';
import { checkRoom, refuse } from '../../basics/refusal';
import { comingTo, encountersOf, expect } from '../../encounters/check';
import { groupMeeting, meet } from '../../encounters/meeting';
import { markSeen } from '../../encounters/tables';
import { isHaven } from '../../map/havens';
import { travellers } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { dayText } from '../../state/dates';
import { MOST_COMING, type Coming, type Meeting } from '../../state/encounters';
import { withItsLost, type Group } from '../../state/group';
import type { Table } from '../../state/table';
import { sceneName } from '../../hazards/guard';
import { adopt } from '../house/adopt';
import { ENCOUNTER_RATES, HOW_OFTEN } from '../../state/house/settings/encounters';
import { play } from './playing';

export const PUT_OFF_MINUTES = HOUR;
const FURTHEST_DAYS = 60;
const When = v.message(Moment, 'Enter a time.');

function tell(table: Table, text: string): void {
  table.tell?.({ kind: 'encounter', rule: 'encounter.check', to: 'dm', text });
}

function whenText(c: Campaign, at: number): string {
  return `${clockText(at)} ${dayText(c, at)}`;
}

function onTheCard(c: Campaign, shown: Group): { g: Group; meeting: Meeting } {
  return groupMeeting({ groups: withItsLost(c, shown) }) ?? refuse('No encounter is waiting.');
}

function unplayed(c: Campaign, shown: Group): { g: Group; meeting: Meeting } {
  const open = onTheCard(c, shown);
  return open.meeting.isPlaying ? refuse('That encounter is already being played.') : open;
}

function checkNoScene(g: Group): void {
  if (g.hazards.scene) refuse(`Finish the ${sceneName(g)} first, or call it off.`);
}

function takeOut(c: Campaign, g: Group, at: number): Coming {
  const one =
    comingTo(c, g).find((other) => other.at === at) ?? refuse('That encounter is no longer coming.');
  const { coming } = encountersOf(c, g);
  coming.splice(coming.indexOf(one), 1);
  return one;
}

/** What the DM places happens wherever the group then is. Gives its minute. */
function place(c: Campaign, g: Group, wanted: Omit<Coming, 'ground'>): number {
  if (wanted.at <= c.now || wanted.at > c.now + FURTHEST_DAYS * DAY)
    refuse(`Choose a time between now and ${FURTHEST_DAYS} days from now.`, 'at');
  const encounters = encountersOf(c, g);
  checkRoom(encounters.coming, MOST_COMING, 'coming encounters');
  const one: Coming = { ...wanted, ground: 'town' };
  expect(encounters, one);
  return one.at;
}

export const encounterCommands = {
  addEncounter: command({
    input: v.object({ at: When }),
    label: () => 'Add an encounter',
    run(c, g, table, { at }) {
      tell(table, `The DM adds an encounter at ${whenText(c, place(c, g, { at, rarity: 0, found: null }))}.`);
    },
  }),

  moveEncounter: command({
    input: v.object({ from: Moment, at: When }),
    label: () => 'Move an encounter',
    run(c, g, table, { from, at }) {
      const { rarity, found } = takeOut(c, g, from);
      const to = place(c, g, { at, rarity: Math.min(1, rarity), found });
      tell(table, `The DM moves an encounter from ${whenText(c, from)} to ${whenText(c, to)}.`);
    },
  }),

  dropEncounter: command({
    input: v.object({ at: Moment }),
    label: () => 'Drop an encounter',
    run(c, g, table, { at }) {
      takeOut(c, g, at);
      tell(table, `The DM drops the encounter at ${whenText(c, at)}.`);
    },
  }),

  callEncounter: command({
    input: v.object({}),
    label: () => 'Call an encounter',
    run(c, g, table) {
      if (groupMeeting(c)?.meeting.isPlaying === false) refuse('An encounter is already waiting.');
      checkNoScene(g);
      if (!travellers(c, g).length) refuse('There is nobody on the trip to meet it.');
      const last = g.doings.at(-1)?.activity ?? 'halt';
      const isOnTheWay = !!g.journey && g.at === null && !g.camp.pitched;
      meet(c, g, table, g.rest && last === 'long-rest' ? 'sleeping' : isOnTheWay ? 'moving' : 'halted', null);
    },
  }),

  playEncounter: command({
    input: v.object({}),
    label: () => 'Play the encounter',
    run(c, shown, table) {
      const { g, meeting } = unplayed(c, shown);
      checkNoScene(g);
      play(c, g, table, meeting);
    },
  }),

  /** Skips one that is waiting, or puts away the card of one that was played. */
  dismissEncounter: command({
    input: v.object({}),
    label: (c, g) => (onTheCard(c, g).meeting.isPlaying ? 'End the encounter' : 'Skip the encounter'),
    run(c, shown, table) {
      const { g, meeting } = onTheCard(c, shown);
      encountersOf(c, g).meeting = null;
      if (meeting.isPlaying) return;
      markSeen(c, meeting.found.once, false);
      tell(table, 'The DM skips the encounter.');
    },
  }),

  rerollEncounter: command({
    input: v.object({}),
    label: () => 'Roll the encounter again',
    run(c, shown, table) {
      const { g, meeting } = unplayed(c, shown);
      markSeen(c, meeting.found.once, false);
      meet(c, g, table, meeting.doing, null);
    },
  }),

  putOffEncounter: command({
    input: v.object({}),
    label: () => 'Put off the encounter',
    run(c, shown, table) {
      const { g, meeting } = unplayed(c, shown);
      const encounters = encountersOf(c, g);
      const ground = isHaven(c, g) ? 'town' : 'road';
      const later: Coming = { at: c.now + PUT_OFF_MINUTES, rarity: 0, ground, found: meeting.found };
      encounters.meeting = null;
      expect(encounters, later);
      tell(table, `The DM puts off the encounter until ${whenText(c, later.at)}.`);
    },
  }),

  /** It also answers the offer to a campaign from before there were any. */
  setEncounters: command({
    input: v.object({ often: v.picklist(ENCOUNTER_RATES) }),
    label: (_c, _g, { often }) => `Random encounters: ${HOW_OFTEN[often].toLowerCase()}`,
    run(c, _, table, { often }) {
      c.offerEncounters = false;
      adopt(c, table, { ...c.house, encounters: { ...c.house.encounters, often } });
    },
  }),
};
