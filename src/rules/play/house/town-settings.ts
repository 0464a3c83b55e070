import { figure, price, time, type Groups } from './setting';

export const TOWN_SETTINGS: Groups = {
  'Animal and vehicle prices': [
    price('towns.pricesCp.dog', 'A sled dog, gp'),
    price('towns.pricesCp.dogsled', 'A dogsled and ganglines, gp'),
    ...[1, 2, 3, 4].map((rating) => price(`towns.axebeakCp.${rating}`, `An axebeak of rating ${rating}, gp`)),
    price('towns.pricesCp.riding-horse', 'A riding horse, gp'),
    price('towns.pricesCp.draft-horse', 'A draft horse, gp'),
    price('towns.pricesCp.troika', 'A troika, gp'),
    price('towns.pricesCp.sledge', 'A cargo sledge, gp'),
  ],
  'Shops and stables': [
    price('towns.boardCp.kennel', 'A day’s kennel for a dog, gp'),
    price('towns.boardCp.stable', 'A day’s stabling for a horse or axebeak, gp'),
    figure('towns.sackPounds.small', 'A small sack of dog food, lb'),
    figure('towns.sackPounds.large', 'A large sack of dog food, lb'),
    figure('towns.sellPercent', 'Shops buy at, % of their price'),
  ],
  'Supply lines': [
    figure('towns.requisitionDc', 'Requisition DC, before standings'),
    time('towns.callTime', 'Suppliers arrive and orders are ready'),
    figure('towns.tripUpTo.lost', 'An order is lost on a d20 up to'),
    figure('towns.tripUpTo.late', 'An order is late on a d20 up to'),
    figure('towns.tripUpTo.half', 'An order is half found on a d20 up to'),
    figure('towns.lateDie', 'Sides of the die for days late'),
  ],
};
