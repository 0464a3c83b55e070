import type { Campaign } from '../../rules/state/campaign';
import type { Rescue, Slide } from '../../rules/state/hazards/avalanche';
import {
  feetToEdge,
  isInPath,
  nearerSide,
  nextTurn,
  turnOrder,
  type Placed,
} from '../../rules/hazards/avalanche/slope';
import { type Challenge, DYING_AT } from '../../rules/state/hazards/challenge';
import type { Cover, Hail } from '../../rules/state/hazards/hail';
import { feet } from '../../rules/basics/words';
import { challengeView } from '../hazards/challenge';
import { hailView } from '../hazards/hail';
import { rescueView, type VictimView } from '../hazards/rescue';
import { present } from '../parts';
import type { Label, PlayersScene } from './view';
import type { Group } from '../../rules/state/group';
import { isHireling, memberById } from '../../rules/party/members';

export interface PublicScene extends PlayersScene {
  /** How each member stands in it, by id. */
  standings: Map<string, Label>;
}

const BARE = { tallies: [], tiles: [], standings: new Map<string, Label>() };

/** What they can see for themselves. Whether the slide will get this far is not among it. */
function footingOf(slide: Slide, { runner }: Placed): Label {
  if (runner.state === 'carried') return { text: `Carried ${feet(runner.carriedFeet)}`, tone: 'bad' };
  if (!isInPath(slide, runner)) return { text: 'Clear', tone: 'good' };
  return { text: `${feet(feetToEdge(slide, runner, nearerSide(slide, runner)))} to safety`, tone: 'warn' };
}

function slideScene(c: Campaign, slide: Slide): PublicScene | null {
  if (!slide.round)
    return slide.spotted
      ? { ...BARE, title: 'A loaded slope', status: 'It could let go at any moment' }
      : null;
  const turn = nextTurn(c, slide);
  return {
    ...BARE,
    title: 'Avalanche',
    status: `Round ${slide.round}`,
    tiles: turnOrder(c, slide).map(({ id, initiative, placed }) => ({
      name: placed?.member.name ?? 'The slide',
      ...(placed ? footingOf(slide, placed) : { text: `On count ${initiative}`, tone: 'plain' }),
      current: id === turn?.id,
    })),
  };
}

function burialOf({ air, badges: [state] }: VictimView): Label {
  return air
    ? { text: `Buried: ${air.minutes} min left`, tone: 'bad' }
    : { text: state?.tone === 'good' ? state.text : 'Buried', tone: state?.tone === 'good' ? 'warn' : 'bad' };
}

function rescueScene(c: Campaign, g: Group, rescue: Rescue): PublicScene {
  const { elapsed, victims, sectors } = rescueView(c, g, rescue);
  return {
    ...BARE,
    title: 'Avalanche rescue',
    status: `${elapsed} since the snow stopped`,
    tiles: sectors.map(({ searched, fruitful, news, crew }, index) => ({
      name: `Sector ${index + 1}`,
      text: fruitful ? `Found ${news}` : searched ? news : crew ? `${crew} digging` : 'Not searched',
      tone: fruitful ? 'good' : searched ? 'plain' : 'warn',
      current: !!crew,
    })),
    standings: new Map(victims.map((victim) => [victim.member.id, burialOf(victim)])),
  };
}

const COVERS: Record<Cover, Label> = {
  open: { text: 'In the open', tone: 'bad' },
  partial: { text: 'Partly covered', tone: 'warn' },
  curled: { text: 'Curled up', tone: 'warn' },
  sheltered: { text: 'Under cover', tone: 'good' },
};

/** How long it will last is coming weather. */
function hailScene(c: Campaign, g: Group, hail: Hail): PublicScene {
  const { title, fallen, rows } = hailView(c, g, hail);
  return {
    ...BARE,
    title,
    status: `Round ${fallen + 1}`,
    standings: new Map(
      rows.map(({ member, cover, taken }) => [
        member.id,
        {
          text: `${COVERS[cover].text}${taken && !isHireling(memberById(c, member.id)) ? `, ${taken} damage so far` : ''}`,
          tone: COVERS[cover].tone,
        },
      ]),
    ),
  };
}

function challengeScene(c: Campaign, g: Group, challenge: Challenge): PublicScene {
  const { when, successes, needed, failures, rows } = challengeView(c, g, challenge);
  return {
    ...BARE,
    title: 'Surviving the winter',
    status: when,
    tallies: [
      { name: 'Successes', filled: successes.length, of: needed, tone: 'good' },
      { name: 'Failures', filled: failures, of: Math.max(failures, DYING_AT), tone: 'bad' },
    ],
    standings: new Map(
      rows.map(({ member, acted, failedSaves }) => [
        member.id,
        {
          text: present([
            acted ? 'Has acted' : 'Yet to act',
            member.role,
            failedSaves && `${failedSaves.count} of ${failedSaves.of} saves failed`,
          ]).join(', '),
          tone: failedSaves ? 'bad' : 'plain',
        },
      ]),
    ),
  };
}

export function publicScene(c: Campaign, g: Group): PublicScene | null {
  const { scene } = g.hazards;
  if (!scene) return null;
  if (scene.kind === 'slide') return slideScene(c, scene);
  if (scene.kind === 'rescue') return rescueScene(c, g, scene);
  return scene.kind === 'hail' ? hailScene(c, g, scene) : challengeScene(c, g, scene);
}
