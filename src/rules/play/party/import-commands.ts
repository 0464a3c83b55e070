import * as v from 'valibot';
import { CarrierArrival, stableArrivals } from '../animals/arrival';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { amount, Count, Id, LIMITS } from '../../basics/fields';
import { purseText, purseWords } from '../../state/coins';
import { addItem, holderWords, itemWords } from '../../gear/items';
import { Coins, DENOMINATIONS } from '../../state/gear';
import { counted, listed } from '../../basics/words';
import { Arrival, gearAfterPlay, sheetAfter, Stack, type Standing } from './arrival';
import { giveBoon, lastingBoons } from '../../party/boons';
import { setColdProtection } from '../../party/cold-protection';
import { partyCommands } from './commands';
import { settleExhaustion } from '../../party/exhaustion';
import { maxHpOf, setHp } from '../../party/hit-points';
import { memberById, audienceFor } from '../../party/members';
import { addMember, tellJoined } from '../../party/new-member';
import type { Member } from '../../state/party';
import { restock, takeStock, type Listed } from './stocktaking';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { groupOf, type Group, partyWord } from '../../state/group';
import { say } from '../../basics/sentences';
import { audienceAt } from '../../map/position';

/** An id, or the place of an arrival in the same import. */
const Recipient = v.union([Id, Count]);

/** A gear list's rows for one holder. With no `owner` a row belongs to the member who takes it, and with null to the party. */
const Delivery = v.object({
  to: Recipient,
  gear: v.array(
    v.object({ ...Stack.entries, count: amount(0, LIMITS.stack), owner: v.optional(v.nullable(Recipient)) }),
  ),
});

const Import = v.object({
  /** Null for a character who is left out. */
  arrivals: v.array(v.nullable(Arrival)),
  deliveries: v.array(Delivery),
  carriers: v.optional(v.array(CarrierArrival), []),
  /** For the party's purse. */
  purses: v.optional(v.array(Coins), []),
  /** Whether a listed item takes the place of its owner's stacks of that name, or joins them. */
  replace: v.boolean(),
});

function join(c: Campaign, g: Group, table: Table, arrival: Arrival): Member {
  const member = addMember(c, g, sheetAfter(arrival, undefined));
  const { condition, gear } = arrival;
  for (const { ware, count } of gear) addItem(c, member.id, ware, count, member.id);
  tellJoined(c, table, member, [
    `They bring ${counted(gear.length, 'item')} and ${purseText(member.coins)}.`,
  ]);
  if (!condition) return member;
  Object.assign(member, { exhaustion: condition.exhaustion, away: condition.away });
  if (condition.dead) Object.assign(member, { dead: true, hp: 0 });
  settleExhaustion(c, table, member);
  setHp(c, table, member, arrival.standing.hp ?? member.maxHp - condition.damage);
  return member;
}

function takeStanding(c: Campaign, table: Table, member: Member, { hp, exhaustion }: Standing): void {
  if (member.dead) return;
  const before = [member.hp, member.exhaustion.length];
  // Most files give no causes, so the levels that remain keep theirs.
  if (exhaustion)
    member.exhaustion = exhaustion.map(
      (cause, level) => (cause === 'other' && member.exhaustion[level]) || cause,
    );
  settleExhaustion(c, table, member);
  if (hp !== undefined) setHp(c, table, member, hp);
  const changes = [
    ...(member.hp === before[0] ? [] : [`${member.hp} HP`]),
    ...(member.exhaustion.length === before[1] ? [] : [`exhaustion ${member.exhaustion.length}`]),
  ];
  if (changes.length)
    table.tell?.({
      kind: 'health',
      who: [member],
      to: audienceFor(member),
      text: say`${member} is at ${changes}.`,
    });
}

function update(c: Campaign, table: Table, arrival: Arrival, member: Member): Member {
  const sheet = sheetAfter(arrival, member);
  const [hp, maxHp] = [member.hp, maxHpOf(c, member)];
  partyCommands.editMember.run(c, groupOf(c, member), table, { member: member.id, sheet });
  member.hitDice = sheet.hitDice;
  // A new level's hit points are gained even by the wounded, but do not wake anyone.
  if (hp > 0) member.hp = Math.min(maxHpOf(c, member), hp + Math.max(0, maxHpOf(c, member) - maxHp));
  takeStanding(c, table, member, arrival.standing);
  return member;
}

function settleBoons(c: Campaign, member: Member, { boons, coldProtection }: Arrival): void {
  for (const boon of boons)
    if (!lastingBoons(c, member).some(({ name }) => name === boon.name))
      giveBoon(c, { ...boon, holder: member.id, endsAt: null });
  if (coldProtection) setColdProtection(c, member, coldProtection, true);
}

/** `newcomer` gives the id of the arrival at a place in the same import, unless they are left out. */
export function listedFor(
  c: Campaign,
  { to, gear }: v.InferOutput<typeof Delivery>,
  newcomer: (place: number) => string | undefined = () => undefined,
): Listed[] {
  const holder =
    typeof to === 'string' ? to : (newcomer(to) ?? refuse('Some gear is for a character who is left out.'));
  return gear.map(({ ware, count, owner = to }) => ({
    ware,
    count,
    holder,
    owner:
      (typeof owner === 'number' ? newcomer(owner) : c.members.find(({ id }) => id === owner)?.id) ?? null,
  }));
}

function deliver(c: Campaign, table: Table, loads: readonly Listed[][], replace: boolean): void {
  for (const load of loads) {
    const holder = load[0]?.holder;
    if (!holder) continue;
    const text = say`${counted(load.length, 'item')} imported for ${holderWords(c, holder)}.`;
    const details = load.slice(0, 50).map(({ ware, count }) => itemWords(ware, count));
    table.tell?.({
      kind: 'gear',
      who: c.members.filter((member) => member.id === holder),
      details,
      to: audienceAt(c, holder),
      text,
    });
  }
  if (replace) restock(c, takeStock(c, loads.flat()));
  else for (const { holder, ware, count, owner } of loads.flat()) addItem(c, holder, ware, count, owner);
}

function fillPurse(c: Campaign, g: Group, table: Table, coins: Coins): void {
  for (const coin of DENOMINATIONS) g.purse[coin] += coins[coin];
  table.tell?.({
    kind: 'gear',
    to: 'all',
    text: say`${purseWords(coins)} imported for the ${partyWord(c, g)}’s purse.`,
  });
}

export const importCommands = {
  importParty: command({
    input: Import,
    label: (_, _g, { arrivals, deliveries, carriers, purses }) => {
      const who = arrivals.flatMap((arrival) => arrival?.corrections.name ?? arrival?.sheet.name ?? []);
      const what = who.length > 3 ? [counted(who.length, 'member')] : who;
      return `Import ${listed(deliveries.length + carriers.length + purses.length ? [...what, 'gear'] : what)}`;
    },
    run(c, g, table, { arrivals, deliveries, carriers, purses, replace }) {
      if (!arrivals.some(Boolean) && ![deliveries, carriers, purses].some((things) => things.length))
        refuse('Everything is left out, so there is nothing to import.');
      // What one character brings must not pass for what another has handed on.
      const before = { ...c };
      const members = arrivals.map((arrival, index) => {
        if (!arrival) return null;
        const old = arrival.member === null ? null : memberById(c, arrival.member);
        if (old && arrivals.findIndex((other) => other?.member === old.id) < index)
          refuse(`Two characters would both update ${old.name}. Leave one out, or make it a new member.`);
        const member = old ? update(c, table, arrival, old) : join(c, g, table, arrival);
        if (old)
          deliver(
            c,
            table,
            [listedFor(c, { to: old.id, gear: gearAfterPlay(before, old, arrival.gear).lacking })],
            false,
          );
        member.landVehicles = arrival.landVehicles ?? member.landVehicles;
        settleBoons(c, member, arrival);
        return member;
      });
      const loads = deliveries.map((delivery) => listedFor(c, delivery, (place) => members[place]?.id));
      deliver(c, table, loads, replace);
      stableArrivals(c, g, table, carriers);
      for (const coins of purses) fillPurse(c, g, table, coins);
    },
  }),
};
