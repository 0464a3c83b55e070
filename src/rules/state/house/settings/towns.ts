import { size, dc, figure, forEach, forEachOf, addedLater, price, time, when } from './declare';
import { whole } from '../../../basics/fields';

export const TOWNS = {
  'Animal and vehicle prices': {
    towns: {
      'pricesCp.dog': price('A sled dog, gp', 60),
      'pricesCp.dogsled': price('A dogsled and ganglines, gp', 50),
      axebeakCp: forEach(['1', '2', '3', '4'], (rating, index) =>
        when({ 'animals.tempers': true }, price(`An axebeak of rating ${rating}, gp`, 100 + 10 * index)),
      ),
      'pricesCp.axebeak': when({ 'animals.tempers': false }, addedLater(price('An axebeak, gp', 100))),
      'pricesCp.riding-horse': price('A riding horse, gp', 90),
      'pricesCp.draft-horse': price('A draft horse, gp', 80),
      'pricesCp.troika': price('A troika, gp', 75),
      'pricesCp.sledge': price('A cargo sledge, gp', 125),
    },
  },
  'Shops and stables': {
    towns: {
      'boardCp.kennel': price('A day’s kennel for a dog, gp', 0.1),
      'boardCp.stable': price('A day’s stabling for a horse or axebeak, gp', 1),
      sackPounds: forEachOf({ small: 20, large: 50 }, (pounds, sack) =>
        size(`A ${sack} sack of dog food`, pounds, 'pounds', whole, 1, 500),
      ),
      sellPercent: figure('Shops buy at, % of their price', 50, whole(0, 100)),
    },
  },
  'Supply lines': {
    towns: {
      requisitionDc: dc('Requisition DC, before standings', 15),
      callTime: time('Suppliers arrive and orders are ready', 10),
      'tripUpTo.lost': figure('An order is lost on a d20 up to', 1, whole(0, 20)),
      'tripUpTo.late': figure('An order is late on a d20 up to', 5, whole(0, 20)),
      'tripUpTo.half': figure('An order is half found on a d20 up to', 8, whole(0, 20)),
      lateDie: figure('Sides of the die for days late', 10, whole(2, 100)),
    },
  },
};
