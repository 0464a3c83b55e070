import type { Setting } from '../house/settings';

function figure(path: string, label: string): Setting {
  return { path: `towns.${path}`, label, kind: 'number' };
}

export const TOWN_SETTINGS: Setting[] = [
  figure('pricesCp.dog', 'Sled dog, cp'),
  figure('pricesCp.dogsled', 'Dogsled and ganglines, cp'),
  ...[1, 2, 3, 4].map((rating) => figure(`axebeakCp.${rating}`, `Axebeak of rating ${rating}, cp`)),
  figure('pricesCp.riding-horse', 'Riding horse, cp'),
  figure('pricesCp.draft-horse', 'Draft horse, cp'),
  figure('pricesCp.troika', 'Troika, cp'),
  figure('pricesCp.sledge', 'Cargo sledge, cp'),
  figure('boardCp.kennel', 'Kennel for a dog, cp a day'),
  figure('boardCp.stable', 'Stabling for a horse or axebeak, cp a day'),
  figure('sackPounds.small', 'Small sack of dog food, lb'),
  figure('sackPounds.large', 'Large sack of dog food, lb'),
  figure('sellPercent', 'Shops buy at, % of their price'),
  figure('requisitionDc', 'Requisition DC, before standings'),
  { path: 'towns.callTime', label: 'Suppliers arrive and orders are ready', kind: 'time' },
  figure('tripUpTo.lost', 'An order is lost on a d20 up to'),
  figure('tripUpTo.late', 'An order is late on a d20 up to'),
  figure('tripUpTo.half', 'An order is half found on a d20 up to'),
  figure('lateDie', 'Sides of the die for days late'),
];
