import { create } from 'zustand';
import { recall, remember } from '../remembered';

const MOST_ASKING = 16;

export interface Claim {
  /** The phone's secret. */
  key: string;
  device: string;
  campaign: string;
  member: string;
  name: string;
}

/** A claim that the DM has yet to confirm. Its number is on the phone too, which tells two of a kind apart. */
export type Asking = Claim & { number: number };

interface Claims {
  /** Of every campaign. */
  confirmed: Claim[];
  asking: Asking[];
  /** The keys of the phones that are connected. */
  awake: string[];
}

export const useClaims = create<Claims>(() => ({ confirmed: [], asking: [], awake: [] }));

let asked = 0;

function keep(confirmed: Claim[], asking: Asking[]): void {
  remember('claims', JSON.stringify(confirmed));
  useClaims.setState({ confirmed, asking });
}

/** Another tab may have run the link since this one last did. */
export function recallClaims(): void {
  useClaims.setState({ confirmed: JSON.parse(recall('claims') ?? '[]') as Claim[] });
}

function isFor(claim: Claim, campaign: string, by: 'key' | 'member', value: string): boolean {
  return claim.campaign === campaign && claim[by] === value;
}

export function findClaim<T extends Claim>(
  claims: T[],
  campaign: string,
  by: 'key' | 'member',
  value: string,
): T | undefined {
  return claims.find((claim) => isFor(claim, campaign, by, value));
}

export function ask(claim: Claim): void {
  const others = useClaims.getState().asking.filter(({ key }) => key !== claim.key);
  useClaims.setState({ asking: [...others, { ...claim, number: ++asked }].slice(-MOST_ASKING) });
}

/** One phone to a character. Nothing happens if the phone has taken this request back, or asked for another. */
export function confirmClaim(request: Asking): void {
  const { confirmed, asking } = useClaims.getState();
  if (!asking.includes(request)) return;
  const isRival = (other: Claim): boolean => isFor(other, request.campaign, 'member', request.member);
  keep(
    [...confirmed.filter((other) => !isRival(other)), request],
    asking.filter((other) => !isRival(other)),
  );
}

/** Ends a phone's claim, confirmed or not. */
export function release({ key, campaign }: Pick<Claim, 'key' | 'campaign'>): void {
  const { confirmed, asking } = useClaims.getState();
  const isOther = (claim: Claim): boolean => !isFor(claim, campaign, 'key', key);
  if (![...confirmed, ...asking].every(isOther)) keep(confirmed.filter(isOther), asking.filter(isOther));
}

/** Follows a claimed character's name. With none, they are gone or have become a hireling, and the claim ends. */
export function renew(campaign: string, member: string, name: string | undefined): void {
  const { confirmed, asking } = useClaims.getState();
  const claim = findClaim(confirmed, campaign, 'member', member);
  if (!claim || claim.name === name) return;
  keep(
    confirmed.flatMap((other) => (other !== claim ? other : name === undefined ? [] : { ...claim, name })),
    asking,
  );
}

export function releaseAll(): void {
  keep([], []);
}
