import { dailyFeed, type Eater } from '../../animals/feed';
import { handOn } from '../../animals/handover';
import { rooms } from '../../animals/loads';
import { refuse } from '../../basics/refusal';
import { clamp, sum } from '../../basics/sums';
import { SLEEPS } from '../../camp/shelter';
import { CRUMB } from '../../gear/items';
import { isShared, ownerOf } from '../../gear/owners';
import { bandOf } from '../../party/bands';
import { travellers } from '../../party/members';
import { membersOf } from '../../party/roster';
import type { Campaign } from '../../state/campaign';
import { pay, receive, worthOf, wholeCoins } from '../../state/coins';
import { type Item, type Use, DENOMINATIONS } from '../../state/gear';
import type { Group } from '../../state/group';
import { sharedGear } from './leaving';
import { type Sentence, say } from '../../basics/sentences';
import { counted } from '../../basics/words';

interface Shared {
  name: string;
  uses: readonly Use[];
  /** How many members one serves. Without it, it is shared by the pound. */
  serves?: number;
  /** Whose feed it is. */
  eater?: Eater;
}

/** In the order in which they are taken, where not everything can be carried. */
export const SHARE_KINDS = ['bedrolls', 'tents', 'food', 'wood', 'dogFood', 'birdFeed', 'hay'] as const;
export type ShareKind = (typeof SHARE_KINDS)[number];

export const SHARED: Record<ShareKind, Shared> = {
  bedrolls: { name: 'Bedrolls', uses: ['bedroll'], serves: 1 },
  tents: { name: 'Tents', uses: ['fur-tent', 'canvas-tent'], serves: SLEEPS },
  food: { name: 'Food', uses: ['dried-food', 'fresh-food'] },
  wood: { name: 'Firewood', uses: ['firewood'] },
  dogFood: { name: 'Dog food', uses: ['dog-food'], eater: 'dog' },
  birdFeed: { name: 'Axebeak feed', uses: ['offal'], eater: 'axebeak' },
  hay: { name: 'Hay', uses: ['hay'], eater: 'horse' },
};

/** What those who go take, where the DM has said: a count, pounds or coppers. */
export type Shares = { [Kind in ShareKind | 'coins']?: number | undefined };

type Sides = readonly [staying: Group, going: Group];

function kindOf(item: Item): ShareKind | undefined {
  if (!isShared(item)) return undefined;
  return SHARE_KINDS.find((kind) => SHARED[kind].uses.some((use) => item.countsAs.includes(use)));
}

function goodsOf(c: Campaign, g: Group): Item[] {
  const { holders } = bandOf(c, g);
  return c.items.filter((item) => holders.includes(item.holder));
}

/** A kind, or only so much of it as has one of its uses. */
interface Lot {
  kind: ShareKind;
  use?: Use;
}

function stacksOf(c: Campaign, g: Group, { kind, use }: Lot): Item[] {
  return goodsOf(c, g).filter((item) => kindOf(item) === kind && (!use || item.countsAs.includes(use)));
}

function sizeOf(item: Item, kind: ShareKind): number {
  return SHARED[kind].serves ? 1 : item.pounds;
}

/** A count or pounds, as the kind is shared. */
export function shareHeld(c: Campaign, g: Group, kind: ShareKind): number {
  return lotHeld(c, g, { kind });
}

function lotHeld(c: Campaign, g: Group, lot: Lot): number {
  return sum(stacksOf(c, g, lot), (item) => item.count * sizeOf(item, lot.kind));
}

/** A side's members, or what its animals eat of it in a day. Axebeaks with no feed of their own eat the dogs'. */
function needsOf(c: Campaign, sides: Sides, kind: ShareKind): number[] {
  const { eater } = SHARED[kind];
  const feedsBirds = eater === 'dog' && !sides.some((g) => shareHeld(c, g, 'birdFeed'));
  return sides.map((g) =>
    eater ? dailyFeed(c, g, eater) + (feedsBirds ? dailyFeed(c, g, 'axebeak') : 0) : travellers(c, g).length,
  );
}

/** By head. Where there are tents or bedrolls enough for both sides, neither goes short. */
function shareByHead(c: Campaign, g: Group, parted: Group, lot: Lot): number {
  const { kind } = lot;
  const [staying = 0, going = 0] = needsOf(c, [g, parted], kind);
  const held = lotHeld(c, parted, lot);
  if (!staying && !going) return held;
  const all = held + lotHeld(c, g, lot);
  const share = (all * going) / (staying + going);
  const { serves } = SHARED[kind];
  if (!serves) return share;
  const [least, most] = [Math.ceil(going / serves), all - Math.ceil(staying / serves)];
  // The last tent is no use to one while two others lie in the snow.
  const fair = Math.ceil(share - 0.5);
  return least <= most ? clamp(fair, least, most) : Math.min(fair, least);
}

/** Makes up `amount` from a group's stacks, and last from those that its members own. */
function setAside(c: Campaign, g: Group, lot: Lot, amount: number, exactly: boolean): Item[] {
  const { kind } = lot;
  const isTheirs = (item: Item): number => Number(membersOf(c, g).some(({ id }) => id === ownerOf(c, item)));
  const stacks = stacksOf(c, g, lot).filter((item) => sizeOf(item, kind) > 0);
  let left = amount;
  return stacks
    .sort((a, b) => isTheirs(a) - isTheirs(b))
    .flatMap((item) => {
      const wanted = left / sizeOf(item, kind);
      const count = Math.min(
        item.count,
        exactly || wanted > item.count - CRUMB ? wanted : Math.round(wanted),
      );
      if (count < CRUMB) return [];
      left -= count * sizeOf(item, kind);
      return { ...item, count };
    });
}

/** Unless `atAnyCost`, what they cannot carry at full speed stays where it is. */
function passGoods(c: Campaign, from: Group, to: Group, goods: readonly Item[], atAnyCost: boolean): void {
  const keeper = atAnyCost && rooms(c, to).length ? null : from.id;
  handOn(c, to, null, { who: from, goods, keeper });
}

/** A member's own things go with them, whoever was carrying them. */
function handBack(c: Campaign, from: Group, to: Group): void {
  const owners = new Set<string | null>(membersOf(c, to).map(({ id }) => id));
  const goods = goodsOf(c, from).filter((item) => !kindOf(item) && owners.has(ownerOf(c, item)));
  passGoods(c, from, to, goods, false);
}

/** Brings what `parted` holds of a kind to `share`. The DM's own figure is met exactly, whatever it weighs. */
function shareGoods(c: Campaign, [g, parted]: Sides, lot: Lot, share: number, isSaid: boolean): void {
  const held = lotHeld(c, parted, lot);
  if (share > held + lotHeld(c, g, lot) + 0.05) refuse('They do not have that much.', `shares.${lot.kind}`);
  const [from, to] = share > held ? [g, parted] : [parted, g];
  passGoods(c, from, to, setAside(c, from, lot, Math.abs(share - held), isSaid), isSaid);
}

/** A share of 10 gp or more is in whole gold. No coin is broken to make up the last quarter of a share. */
function coinsByHead(c: Campaign, g: Group, parted: Group): number {
  const [staying, going] = [travellers(c, g).length, travellers(c, parted).length];
  const share = Math.floor((worthOf(g.purse) * going) / (staying + going));
  const round = share < 1000 ? share : share - (share % 100);
  const unbroken = worthOf(wholeCoins(g.purse, round));
  return unbroken >= 0.75 * round ? unbroken : round;
}

function shareCoins(g: Group, parted: Group, cp: number): void {
  parted.purse = wholeCoins(g.purse, cp);
  for (const coin of DENOMINATIONS) g.purse[coin] -= parted.purse[coin];
  const odd = cp - worthOf(parted.purse);
  if (pay(g.purse, odd)) refuse('The purse does not hold that much.', 'shares.coins');
  receive(parted.purse, odd);
}

/** Dried food goes further than fresh, so each is shared by itself, and both sides eat for as long. */
function lotsOf(kind: ShareKind): Lot[] {
  return kind === 'food' ? SHARED.food.uses.map((use) => ({ kind, use })) : [{ kind }];
}

/** Shares out what `g` had before `parted` left it. */
export function divideSupplies(c: Campaign, g: Group, parted: Group, shares: Shares): void {
  handBack(c, g, parted);
  handBack(c, parted, g);
  for (const kind of SHARE_KINDS) {
    const said = shares[kind];
    if (said !== undefined) shareGoods(c, [g, parted], { kind }, said, true);
    else
      for (const lot of lotsOf(kind)) shareGoods(c, [g, parted], lot, shareByHead(c, g, parted, lot), false);
  }
  shareCoins(g, parted, shares.coins ?? coinsByHead(c, g, parted));
}

/** Those who stay at an inn keep their own kit, a bedroll and their share of the coins. The rest goes on, if it can be carried. */
export function shareForTheInn(c: Campaign, g: Group, parted: Group): void {
  handBack(c, g, parted);
  for (const kind of SHARE_KINDS)
    shareGoods(
      c,
      [g, parted],
      { kind },
      kind === 'bedrolls' ? shareByHead(c, g, parted, { kind }) : 0,
      false,
    );
  const borrowed = membersOf(c, parted).flatMap((member) => sharedGear(c, member));
  passGoods(
    c,
    parted,
    g,
    borrowed.filter((item) => !kindOf(item)),
    false,
  );
  shareCoins(g, parted, coinsByHead(c, g, parted));
}

/** What a group has of each kind that it has any of. */
export function sharesWords(c: Campaign, g: Group): Sentence {
  const goods = SHARE_KINDS.flatMap((kind) => {
    const [held, { name, serves }] = [shareHeld(c, g, kind), SHARED[kind]];
    const noun = name.toLowerCase();
    if (held < CRUMB) return [];
    return serves ? say`${counted(held, noun.slice(0, -1))}` : say`${{ pounds: held }} of ${noun}`;
  });
  return say`${g}: ${[...goods, say`${{ cp: worthOf(g.purse) }}`]}.`;
}
