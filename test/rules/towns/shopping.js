import { worthOf } from '../../../src/rules/state/coins';
import { Party } from '../../party';

export function coins(gp, sp = 0, cp = 0) {
  return { pp: 0, gp, sp, cp };
}

/** A party in Bryn Shander with 1,000 gp in its purse, and words for what it does there. */
export class Shoppers extends Party {
  constructor(names = ['Ada'], options = {}) {
    super(options);
    for (const name of names) this.add(name, { gear: {} });
    this.purse(1000);
  }

  purse(...held) {
    return this.do({ type: 'setCoins', member: null, coins: coins(...held) });
  }

  get purseCp() {
    return worthOf(this.g.purse);
  }

  get here() {
    return this.c.places.find((place) => place.id === this.g.at);
  }

  editPlace(change) {
    return this.do({ type: 'savePlace', ...this.here, ...change });
  }

  moveTo(place) {
    return this.do({ type: 'placeParty', place });
  }

  /** `goods` is counts by offer. */
  trade(goods, payer, choices = []) {
    return this.do(
      {
        type: 'trade',
        payer,
        lines: Object.entries(goods).map(([offer, count]) => ({ offer, count })),
      },
      choices,
    );
  }

  /** Lots from counts by catalogue name. */
  lots(goods) {
    return Object.entries(goods).map(([name, count]) => ({
      ware: this.c.house.catalogue.find((ware) => ware.name === name),
      count,
    }));
  }

  item(name) {
    return this.c.items.find((item) => item.name === name);
  }

  countOf(name) {
    return this.c.items.filter((item) => item.name === name).reduce((all, item) => all + item.count, 0);
  }

  stay(days, rolls) {
    return this.do({ type: 'stay', days }, rolls);
  }
}
