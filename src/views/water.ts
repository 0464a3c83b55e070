import type { Campaign } from '../rules/state/campaign';
import { minutesToWaterSave, safeMinutes, swimmers } from '../rules/cold/frigid';
import { warmUp } from '../rules/play/cold/warm-up';
import { isWet } from '../rules/cold/wet';
import { everyoneWith } from '../rules/party/members';
import { inTown } from '../rules/map/whereabouts';
import { duration, names } from '../rules/basics/words';
import { Rehearsal } from '../rules/play/rehearsal';
import { optionsOf, type Option } from './parts';
import type { Group } from '../rules/state/group';
import { copyAlone } from '../rules/party/alone';

export interface WaterView {
  swimmers: { id: string; name: string; text: string; share: number }[];
  /** Those who are out, and not yet warm. */
  chilled: { title: string; plans: { byFire: boolean; hint: string }[] } | null;
}

function warmUpPlan(c: Campaign, g: Group, byFire: boolean): { byFire: boolean; hint: string } {
  const [after, afterGroup] = copyAlone(c, g);
  warmUp(after, afterGroup, new Rehearsal(), byFire);
  return {
    byFire,
    hint: `${duration(after.now - c.now)}${everyoneWith(after, afterGroup).some(isWet) ? ', still wet' : ''}`,
  };
}

export function waterView(c: Campaign, g: Group): WaterView | null {
  const inWater = swimmers(c, g);
  const chilled = everyoneWith(c, g).filter((member) => member.soaking?.inWater === false);
  if (!inWater.length && !chilled.length) return null;
  return {
    swimmers: inWater.map((member) => {
      const [minutes, safe] = [member.soaking?.minutes ?? 0, safeMinutes(c, member)];
      return {
        id: member.id,
        name: member.name,
        share: minutes / safe,
        text:
          minutes < safe ? `${minutes} of ${safe} safe minutes` : `${minutes} minutes: a save each minute`,
      };
    }),
    chilled: inWater.length
      ? null
      : {
          title: `${names(chilled)} must warm up`,
          plans: (inTown(c, g) ? [false] : [true, false]).map((byFire) => warmUpPlan(c, g, byFire)),
        },
  };
}

function fallForm(c: Campaign, g: Group): Option[] {
  const dry = everyoneWith(c, g).filter((member) => !member.soaking?.inWater);
  return optionsOf(
    dry.map((member) => ({
      id: member.id,
      name: `${member.name}, safe for ${duration(Math.max(0, minutesToWaterSave(c, member) - 1))}`,
    })),
  );
}

export const waterQueries = { fallForm };
