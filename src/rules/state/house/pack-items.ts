import * as v from 'valibot';
import { amount, Name, whole } from '../../basics/fields';
import { CATALOGUE } from './catalogue';
import { Ware, type Use } from '../gear';

/** Something that a Survival Pack turns out to hold. */
export const PackItem = v.object({ name: Name, uses: whole(1, 20), ware: Ware, count: amount(0.01, 1000) });
export type PackItem = v.InferOutput<typeof PackItem>;

function listed(name: string, uses: number, wareName: string, count = 1): PackItem {
  const ware = CATALOGUE.find((one) => one.name === wareName);
  if (!ware) throw new Error(`The catalogue has no ${wareName}.`);
  return { name, uses, ware, count };
}

function sundry(name: string, pounds: number, priceCp: number, countsAs: Use[] = []): PackItem {
  return {
    name,
    uses: 1,
    count: 1,
    ware: { name, pounds, priceCp, cubicFeet: null, countsAs, warmthBonus: 0 },
  };
}

export const PACK_ITEMS: PackItem[] = [
  listed('Tent', 3, 'Canvas tent'),
  listed('Climbing gear', 2, 'Climber’s kit'),
  listed('Spare warm clothes', 2, 'Cold weather clothing'),
  listed('Bedroll', 2, 'Winter bedroll'),
  listed('Hunting trap', 2, 'Hunting trap'),
  sundry('Meal', 2, 50, ['dried-food', 'pack-meal']),
  sundry('Water or wine', 1, 20),
  sundry('Mess kit', 1, 20),
  sundry('Bandages', 1, 50),
  listed('Healing potion', 1, 'Potion of healing'),
  listed('Tinderbox', 1, 'Tinderbox'),
  listed('10 torches', 1, 'Torch', 10),
  sundry('Lantern with an hour’s oil', 2, 500),
  listed('Rope, 50 ft', 1, 'Rope, 50 ft'),
  sundry('10 arrows or bolts', 0.5, 50),
  sundry('Writing things', 0, 1000),
];
