import type { Seat, Seating } from '../../engine/phones';
import { Allowance } from '../../link/allowance';
import type { Guest } from '../../link/messages';
import type { FromPhone, PhonePage, ToPhone } from '../../link/phone-messages';
import type { Ask } from '../../views/asks';
import type { Snapshot } from '../../views/snapshot';
import { attempt, campaignInPlay, engine } from '../engine';
import { useApp, versionOf } from '../store';
import { commandFor, type Choice } from './choices';
import { ask, findClaim, recallClaims, release, renew, useClaims, type Claim } from './claims';
import { useSaid, type Said } from './said';
import { Slate } from './slate';

/** Long enough for the DM's screen to be drawn first. */
const PAUSE_MS = 50;
/** Each choice is a step of the DM's Undo: so many at once, and then one in five seconds. */
const CHOICES: [number, number] = [8, 0.2];

const BUSY = 'The DM is in the middle of something. Choose again in a moment.';
const TOO_OFTEN = 'That is a lot of changes. Wait a few seconds, and choose again.';
const NOT_NOW = 'That cannot be chosen just now.';

interface Phone {
  device: string;
  /** Null until it has said hello. */
  key: string | null;
  told: string;
}

/** With what it was worked out for. */
type Worked = Seating & { campaign: string; version: string; claimed: string; asks: Ask[] | undefined };

/**
 * The laptop's side of the players' phones. It asks the engine once for each change in the campaign, and answers
 * phones from that, so all that a phone can send on to the engine is a choice within its allowance.
 */
export class PhoneHost {
  private phones = new Map<number, Phone>();
  private seating: Worked | null = null;
  private slate = new Slate();
  private readonly allowances = new Map<string, Allowance>();
  /** What the engine was last asked for. */
  private wanted = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `showsCamp` says whether the DM has Camp or Rest open, on any device. */
  constructor(
    private readonly send: (guest: number, message: ToPhone) => void,
    private readonly showsCamp: () => boolean,
  ) {
    useApp.subscribe(({ snapshot }, was) => this.follow(snapshot, was.snapshot));
    useClaims.subscribe(() => this.refresh());
  }

  get size(): number {
    return this.phones.size;
  }

  /** For when this tab begins to run the link, which another may have run before it. */
  takeUp(): void {
    this.slate = new Slate();
    this.follow(useApp.getState().snapshot, null);
    recallClaims();
  }

  seat(guests: Guest[]): void {
    this.phones = new Map(
      guests.map(({ id, device }) => [id, this.phones.get(id) ?? { device, key: null, told: '' }]),
    );
    this.countAwake();
  }

  hear(guest: number, message: FromPhone): void {
    const phone = this.phones.get(guest);
    if (!phone) return;
    if (message.type === 'hello') {
      phone.key ??= message.key;
      return this.countAwake();
    }
    const campaign = campaignInPlay();
    if (!phone.key || this.seating?.campaign !== campaign) return;
    const claim = findClaim(useClaims.getState().confirmed, campaign, 'key', phone.key);
    const seat = claim && this.seating.seats[claim.member];
    if (message.type === 'claim') {
      const wanted = !claim && this.seating.claimable.find(({ id }) => id === message.member);
      if (wanted)
        ask({ key: phone.key, device: phone.device, campaign, member: wanted.id, name: wanted.name });
      else if (message.member === null) release({ key: phone.key, campaign });
    } else if (!seat) return;
    else if (message.type === 'hitDice')
      this.slate.chooseHitDice(whose(claim), seat, message.sides, message.count);
    else if (message.type !== 'answer') void this.choose(guest, claim, seat, message);
    else if (this.seating.asks === openAsks()) this.slate.answer(seat, message.ticket, message.value);
    this.show();
  }

  refresh(): void {
    const campaign = campaignInPlay();
    const claimed = this.claims.map(({ member }) => member);
    const version = versionOf(useApp.getState().snapshot);
    const wanted = `${version} ${claimed.join()}`;
    // A sleeping phone's answer is still wanted on the DM's panel.
    if (campaign && wanted !== this.wanted && (this.phones.size || claimed.length)) {
      this.wanted = wanted;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.work(campaign, version, claimed), PAUSE_MS);
    }
    this.show();
  }

  private get claims(): Claim[] {
    const campaign = campaignInPlay();
    return useClaims.getState().confirmed.filter((claim) => claim.campaign === campaign);
  }

  private get isUpToDate(): boolean {
    return (
      this.seating?.version === versionOf(useApp.getState().snapshot) &&
      this.seating.claimed === this.claims.map(({ member }) => member).join()
    );
  }

  /** A choice made at any other time would come between the DM and their Undo. */
  private isInCamp({ group }: Seat): boolean {
    return this.showsCamp() && useApp.getState().snapshot?.shell.group === group;
  }

  private countAwake(): void {
    useClaims.setState({ awake: [...this.phones.values()].flatMap(({ key }) => key ?? []) });
  }

  private follow(now: Snapshot | null, was: Snapshot | null): void {
    const asks = now?.shell.question?.asks;
    if (asks) this.slate.turnTo(versionOf(now), asks === was?.shell.question?.asks);
    this.refresh();
  }

  private async work(campaign: string, version: string, claimed: string[]): Promise<void> {
    const outcome = await engine.seating(claimed);
    const { snapshot } = useApp.getState();
    if (outcome.refused || versionOf(snapshot) !== version || outcome.value.revision !== snapshot?.revision)
      return;
    const { seats } = outcome.value;
    this.seating = { ...outcome.value, campaign, version, claimed: claimed.join(), asks: openAsks() };
    for (const member of claimed) renew(campaign, member, seats[member]?.character.name);
    this.show();
  }

  /** The engine's own reason for a refusal is meant for the DM, so it is not passed on. */
  private async choose(guest: number, claim: Claim, seat: Seat, choice: Choice): Promise<void> {
    const notice = (text: string): void => this.send(guest, { type: 'notice', text });
    const command = this.isInCamp(seat) && commandFor(claim.member, seat, choice);
    if (!command) return notice(NOT_NOW);
    if (openAsks()) return notice(BUSY);
    const allowance = this.allowances.get(whose(claim)) ?? new Allowance(...CHOICES);
    this.allowances.set(whose(claim), allowance);
    if (!allowance.spend(1)) return notice(TOO_OFTEN);
    if (await attempt({ do: command, group: seat.group })) notice(NOT_NOW);
  }

  private pageFor(key: string, { campaign, seats, claimable }: Worked): PhonePage {
    const { confirmed, asking } = useClaims.getState();
    const claim = findClaim(confirmed, campaign, 'key', key);
    const seat = claim && seats[claim.member];
    if (seat)
      return {
        stage: 'playing',
        character: seat.character,
        rolls: this.slate.rollsOf(seat),
        inCamp: this.isInCamp(seat),
        hitDice: this.slate.hitDiceOf(whose(claim), seat),
      };
    const request = findClaim(asking, campaign, 'key', key);
    return {
      stage: 'claiming',
      characters: claimable.map((one) => ({
        ...one,
        taken: !!findClaim(confirmed, campaign, 'member', one.id),
      })),
      asking: request ? { name: request.name, number: request.number } : null,
    };
  }

  private saidIn({ version, seats }: Worked): Said {
    const said: Said = { version, replies: {}, hitDice: {} };
    for (const claim of this.claims) {
      const seat = seats[claim.member];
      if (!seat) continue;
      said.hitDice[claim.member] = this.slate.hitDiceOf(whose(claim), seat);
      for (const one of seat.asks) {
        const reply = this.slate.replyFor(one);
        if (reply || useClaims.getState().awake.includes(claim.key)) said.replies[one.key] = reply ?? null;
      }
    }
    return said;
  }

  /** A phone is sent its page only when that has changed, so it cannot tell that the DM has done something secret. */
  private show(): void {
    const seating = campaignInPlay() ? this.seating : null;
    if (campaignInPlay() && !this.isUpToDate) return;
    const said = seating && this.saidIn(seating);
    if (said && JSON.stringify(said) !== JSON.stringify(useSaid.getState())) useSaid.setState(said);
    for (const [guest, phone] of this.phones) {
      if (!phone.key) continue;
      const page = seating && this.pageFor(phone.key, seating);
      if (JSON.stringify(page) === phone.told) continue;
      phone.told = JSON.stringify(page);
      this.send(guest, { type: 'page', page });
    }
  }
}

/** They keep their identity from one snapshot to the next, until an answer, Undo or Cancel changes them. */
function openAsks(): Ask[] | undefined {
  return useApp.getState().snapshot?.shell.question?.asks;
}

function whose({ campaign, member }: Claim): string {
  return `${campaign} ${member}`;
}
