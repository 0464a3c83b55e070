import { sum } from '../basics/sums';
import { DENOMINATIONS, NO_COINS, type Coins } from './gear';
import { coinsText } from '../basics/words';
import { type Sentence, writtenAs } from '../basics/sentences';

const COPPERS: Coins = { pp: 1000, gp: 100, sp: 10, cp: 1 };

export function worthOf(coins: Coins): number {
  return sum(DENOMINATIONS, (coin) => coins[coin] * COPPERS[coin]);
}

/** Shops give gold, silver and copper, never platinum. */
export function receive(coins: Coins, cp: number): void {
  coins.gp += Math.floor(cp / 100);
  coins.sp += Math.floor((cp % 100) / 10);
  coins.cp += cp % 10;
}

/** Shares that add up to the copper. The first few are a copper larger. */
export function evenShares(cp: number, ways: number): number[] {
  return Array.from({ length: ways }, (_, i) => Math.floor(cp / ways) + Number(i < cp % ways));
}

/** Pays with the smallest coins that will do and takes change. Gives the coppers that could not be paid. */
export function pay(coins: Coins, cp: number): number {
  let owed = cp;
  for (const coin of ['gp', 'sp', 'cp'] as const) {
    const spent = Math.min(coins[coin], Math.floor(owed / COPPERS[coin]));
    coins[coin] -= spent;
    owed -= spent * COPPERS[coin];
  }
  for (const coin of DENOMINATIONS.toReversed()) {
    if (owed <= 0) break;
    const spent = Math.min(coins[coin], Math.ceil(owed / COPPERS[coin]));
    coins[coin] -= spent;
    owed -= spent * COPPERS[coin];
  }
  if (owed < 0) receive(coins, -owed);
  return Math.max(0, owed);
}

/** The most that can be counted out of `coins` towards `cp`, with none broken. */
export function wholeCoins(coins: Coins, cp: number): Coins {
  const counted = { ...NO_COINS };
  for (const coin of DENOMINATIONS)
    counted[coin] = Math.min(coins[coin], Math.floor((cp - worthOf(counted)) / COPPERS[coin]));
  return counted;
}

export function purseText({ pp, gp, sp, cp }: Coins): string {
  return coinsText({ pp, gp, sp, cp });
}

export function purseWords(coins: Coins): Sentence {
  return writtenAs(purseText(coins), 'cp', worthOf(coins));
}
