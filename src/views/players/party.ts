import type { Campaign } from '../../rules/state/campaign';
import { dieText } from '../../rules/food/survival-die';
import { countersOf } from '../../rules/play/party/counter-commands';
import type { Member } from '../../rules/state/party';
import { navigatorOf } from '../../rules/travel/navigation';
import { counted } from '../../rules/basics/words';
import type { Outlook } from '../../forecast/outlook';
import type { CounterRow } from '../counters';
import { memberRow } from '../members';
import { present } from '../parts';
import { allStores } from '../stores';
import { roleOf, teamsView } from '../teams';
import type { Label, PlayersMember, PlayersView } from './view';
import type { Group } from '../../rules/state/group';
import { conditionsSeen } from '../conditions';
import { membersPresent } from '../../rules/party/roster';
import { isHireling } from '../../rules/party/members';

export function labelOf({ text, tone }: Label): Label {
  return { text, tone };
}

function counterLabels(c: Campaign, member: Member, { warmth, die, pack, rests }: CounterRow): Label[] {
  return present([
    warmth && `Warmth ${warmth.points}/${warmth.most}`,
    die !== null && `Survival Die: ${dieText(countersOf(c, member).survivalDie)}`,
    pack !== null && `Pack: ${counted(pack, 'use')}`,
    rests && `Rests: ${rests.long} long, ${rests.short} short`,
  ]).map((text) => ({ text, tone: 'plain' }));
}

/** What anyone could tell by looking. The bar moves in steps, so it gives no total away. */
function looksOf(share: number): PlayersMember['hp'] {
  if (share === 1) return { text: 'Unhurt', share, tone: 'good' };
  if (share > 0.5) return { text: 'Hurt', share: 0.75, tone: 'good' };
  if (share > 0.25) return { text: 'Bloodied', share: 0.5, tone: 'warn' };
  return share ? { text: 'Failing', share: 0.25, tone: 'bad' } : { text: 'Down', share, tone: 'bad' };
}

export function membersSeen(c: Campaign, g: Group, standings?: Map<string, Label>): PlayersMember[] {
  const conditions = conditionsSeen(c, g);
  const navigator = g.journey && navigatorOf(c, g);
  return membersPresent(c, g).map((member) => {
    const { hp, maxHp, hpTone, exhaustion, exhaustionTone, badges, counters } = memberRow(
      c,
      member,
      conditions,
    );
    const isHidden = isHireling(member);
    const shown = badges.map((badge) =>
      isHidden && member.conLost && badge.why?.rule === 'cold.warmth-zero'
        ? { ...badge, text: 'Frostbitten' }
        : badge,
    );
    return {
      name: member.name,
      role: roleOf(c, member, navigator),
      hp: isHidden
        ? { ...looksOf(hp / maxHp), inWords: true }
        : { text: `${hp}/${maxHp}`, share: hp / maxHp, tone: hpTone },
      exhaustion,
      exhaustionTone,
      labels: [
        ...present([standings?.get(member.id), ...shown]).map(labelOf),
        ...(isHidden ? [] : counterLabels(c, member, counters)),
      ],
    };
  });
}

export function teamsOf(c: Campaign, g: Group): Pick<PlayersView, 'teams' | 'teamsStatus'> {
  const { rows = [], status = null } = teamsView(c, g) ?? {};
  return {
    teams: rows.map(({ id, name, kind, running, note, troubled, load }) => {
      const bird = c.animals.find((animal) => animal.id === id && animal.kind === 'axebeak');
      // The time to an axebeak's next check is its behavior rating.
      const unknown = bird && !bird.ratingKnown && bird.looseMinutes === null && !troubled;
      const text = unknown ? '' : note || (kind === 'dogsled' ? counted(running, 'dog') : '');
      return {
        name,
        note: { text, tone: troubled ? 'warn' : 'plain' },
        load: { ...labelOf(load), share: load.share },
      };
    }),
    teamsStatus: status && labelOf(status),
  };
}

export function storesOf(c: Campaign, g: Group, outlook: Outlook | null): PlayersView['stores'] {
  return allStores(c, g, outlook).map(({ name, text, held, needed, short, tone }) => ({
    name,
    held: { text, tone, share: held },
    needed,
    short,
  }));
}
