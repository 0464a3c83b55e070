import * as v from 'valibot';
import { CATALOGUE } from '../rules/state/house/catalogue';
import { isStore, type Use, type Ware } from '../rules/state/gear';
import { Stack } from '../rules/play/party/arrival';
import { plainWords, someOf } from '../rules/basics/words';
import { quoted } from './found';
import { scalesOf } from '../text/units';
import { measured } from '../rules/basics/amounts';

export const POUNDS_A_KILO = 1 / scalesOf('pounds')[1].per;

/** As finely as a converted figure is kept. */
export function toMillionths(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

const CLOTHES = '(cloth(es|ing)|outfit|gear|garb|coat|furs)';
const WINTER = '(cold weather|winter|arctic|warm)';

/** Catalogue wares by their usual names; the first match wins. */
const USUAL_NAMES: [string, RegExp][] = [
  ['Padded cold weather clothing', new RegExp(`^(?=.*\\bpadded\\b).*\\b${WINTER}\\b`)],
  ['Cold weather hide armor', new RegExp(`^(?=.*\\bhide\\b).*\\b${WINTER}\\b`)],
  ['Cold weather clothing', new RegExp(`\\b(${WINTER} ${CLOTHES}|${CLOTHES} ${WINTER}|parkas?)\\b`)],
  ['Heavy fur cloak', /\b(fur cloaks?|cloak (heavy )?fur)\b/],
  ['Winter bedroll', /\b(bed ?rolls?|sleeping (bags?|furs))\b/],
  ['Fur tent', /^(?=.*\b(fur|hide)\b).*\btents?\b/],
  ['Canvas tent', /\btents?\b/],
  ['Snowshoes', /\bsnow ?shoes?\b/],
  ['Dog food', /\bdog (food|feed|rations?)\b/],
  ['Hay, 30 lb', /^hay\b|\b(horse (feed|rations?)|fodder|bales? of hay)\b/],
  ['Dried rations', /\b(rations?|hardtack|jerky|pemmican|dried (food|meat|fish))\b/],
  ['Fresh food', /\b(fresh (food|meat|fish)|venison)\b/],
  ['Firewood', /\bfire ?wood\b/],
  ['Rope, 50 ft', /\bropes?\b/],
  ['Exotic saddle', /\b(exotic saddle|saddle exotic)\b/],
  ['Goggles', /\bgoggles\b/],
  ['Fishing tackle', /\bfishing (tackle|gear|kit|rod|pole)\b/],
  ['Ice saw', /^(ice |wood |hand ?)?saws?$/],
  ['Handaxe', /\b(hand ?axes?|hatchets?)\b/],
  ['Felling axe', /\b(battle|great|felling|wood|woodcutters) ?axes?\b/],
];

/** Things that only mention a ware: tent pegs, a scroll of Rope Trick. */
const ACCESSORY = /\b(pegs?|stakes?|poles|scroll|trick|empty|ladder|belt|tickets?|repair)\b/;

function recognised(name: string, catalogue: readonly Ware[]): Ware | undefined {
  const words = plainWords(name);
  const own = catalogue.find((ware) => plainWords(ware.name) === words);
  if (own || ACCESSORY.test(words)) return own;
  const usual = USUAL_NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  return [...catalogue, ...CATALOGUE].find((ware) => ware.name === usual);
}

/** An item as a file lists it. Figures are for one. */
export interface Listing {
  name: string;
  /** What the game calls it, where it has been renamed or translated. */
  alias?: string;
  count: number;
  pounds?: number;
  priceCp?: number;
  cubicFeet?: number | null;
  countsAs?: Use[];
  warmthBonus?: number;
  /** In a bag of holding or the like. */
  weightless?: boolean;
}

/** Files give no volume, so it is the catalogue's, pound for pound. */
function bulkOf(like: Ware | undefined, pounds: number): number | null {
  return like?.cubicFeet && like.pounds
    ? Math.round((1e4 * like.cubicFeet * pounds) / like.pounds) / 1e4
    : null;
}

/** Turns listings into stacks that the rules can see, and remembers what it had to assume. */
export class Outfitter {
  private readonly assumed = new Map<string, Set<string>>();
  private readonly known = new Map<string, Ware | undefined>();

  constructor(private readonly catalogue: readonly Ware[]) {}

  /** The catalogue's ware that goes by this name. */
  usual(name: string): Ware | undefined {
    if (!this.known.has(name)) this.known.set(name, recognised(name, this.catalogue));
    return this.known.get(name);
  }

  like({ name, alias = '' }: Listing): Ware | undefined {
    return this.usual(name) ?? (!alias || ACCESSORY.test(plainWords(name)) ? undefined : this.usual(alias));
  }

  /** Nothing, for a listing whose figures no item can have. */
  stacksOf(listing: Listing): Stack[] {
    const { count, weightless } = listing;
    const name = listing.name || 'Unnamed item';
    if (count === 0) return [];
    const like = this.like(listing);
    const countsAs = listing.countsAs ?? like?.countsAs ?? [];
    if (weightless && isStore(countsAs))
      this.assume('Keeps its weight in a magic bag, being used by weight', name);
    const pounds = weightless && !isStore(countsAs) ? 0 : this.poundsOf({ ...listing, name }, like, countsAs);
    const ware = {
      name,
      countsAs,
      pounds,
      priceCp: Math.round(listing.priceCp ?? like?.priceCp ?? 0),
      cubicFeet: listing.cubicFeet === undefined ? bulkOf(like, pounds) : listing.cubicFeet,
      warmthBonus: listing.warmthBonus ?? like?.warmthBonus ?? 0,
    };
    const parsed = v.safeParse(Stack, { ware, count });
    if (!parsed.success)
      this.assume('Left out, for a name, count, weight or price that cannot be used', name);
    return parsed.success ? [parsed.output] : [];
  }

  notes(): string[] {
    return [...this.assumed].map(([what, names]) => `${what}: ${someOf([...names].map(quoted), 5)}.`);
  }

  private poundsOf(
    { name, pounds, countsAs }: Listing,
    like: Ware | undefined,
    uses: readonly Use[],
  ): number {
    const isRation = !countsAs && uses.includes('dried-food');
    const days = isRation ? Number(/(\d+) days?\b/.exec(plainWords(name))?.[1] ?? 1) : 1;
    const usual = like && like.pounds * days;
    if (pounds === undefined || (pounds < 0.01 && isStore(uses))) {
      const assumed = usual || Number(isStore(uses));
      this.assume(
        `No weight given, so ${assumed ? `${measured('pounds', assumed)} each` : 'none'} is counted`,
        name,
      );
      return assumed;
    }
    if (isRation && usual && Math.abs(pounds / usual - 1) > 0.15)
      this.assume('Food is eaten by weight, and this is not the usual weight of a day’s ration', name);
    return toMillionths(pounds);
  }

  assume(what: string, name: string): void {
    this.assumed.set(what, (this.assumed.get(what) ?? new Set<string>()).add(name));
  }
}
