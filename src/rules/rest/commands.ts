import * as v from 'valibot';
import { Camp, NightRuling } from '../camp/schema';
import type { Campaign } from '../campaign';
import { checkAshore } from '../cold/frigid';
import { command, refuse } from '../command';
import { Id, Prose, wholeOr } from '../fields';
import { memberById, travellers } from '../party/members';
import { HitDie, Member } from '../party/schema';
import { duration, listed, names, signed } from '../words';
import { giveUpRest, sleep } from './long';
import { LONG_REST } from './schema';
import { HitDiceToSpend, shortRest, spendHitDice } from './short';
import { waitToWake, yetToWake } from './vigil';
import { plannedRota, watches } from './watch';
import { formBond, tellStory } from './stories';

function checkParty(c: Campaign): void {
  if (!travellers(c).length) refuse('There is nobody on the trip to rest.');
  checkAshore(c);
}

export const restCommands = {
  shortRest: command({
    input: v.object({ hitDice: v.optional(HitDiceToSpend, {}) }),
    label: () => 'Short rest',
    run(c, table, { hitDice }) {
      checkParty(c);
      if (c.rest) refuse('Go on with the long rest or give it up first.');
      shortRest(c, table, hitDice);
    },
  }),

  spendAnotherHitDie: command({
    input: v.object({ member: Id, sides: HitDie }),
    label: (c, { member }) => `${memberById(c, member).name} spends a Hit Die`,
    run(c, table, { member: id, sides }) {
      const report = c.lastRest?.kind === 'short' && c.lastRest.to === c.now ? c.lastRest : null;
      const earlier =
        report?.gains.find((gains) => gains.member === id && gains.plan === 'spend') ??
        refuse('Hit Dice are spent at the end of a short rest.');
      const more = { ...earlier, exhaustionBefore: earlier.exhaustionAfter, savedAgainstCold: false };
      spendHitDice(c, table, new Map([[memberById(c, id), more]]), { [id]: [sides] });
      for (const gain of ['hp', 'hpWithheld', 'hitDiceSpent'] as const) earlier[gain] += more[gain];
    },
  }),

  longRest: command({
    input: v.object({ interruptAfter: v.optional(wholeOr('Enter from 1 minute to 8 hours.', 1, LONG_REST)) }),
    label: (c, { interruptAfter }) =>
      interruptAfter ? `Rest for ${duration(interruptAfter)}` : c.rest ? 'Go on resting' : 'Take a long rest',
    run(c, table, { interruptAfter }) {
      checkParty(c);
      sleep(c, table, interruptAfter);
      if (c.rest)
        table.tell?.({
          kind: 'rest',
          rule: 'rest.long',
          text: `The rest is interrupted after ${duration(c.rest.minutes)}.`,
        });
    },
  }),

  waitToWake: command({
    input: v.object({}),
    label: (c) => `Wait for ${names(yetToWake(c))} to wake`,
    run(c, table) {
      if (!yetToWake(c).length) refuse('There is nobody to wait for.');
      waitToWake(c, table);
    },
  }),

  giveUpRest: command({
    input: v.object({ asShortRest: v.nullable(HitDiceToSpend) }),
    label: () => 'Give up the rest',
    run(c, table, { asShortRest }) {
      if (!c.rest) refuse('No rest is under way.');
      giveUpRest(c, table, asShortRest);
    },
  }),

  planRest: command({
    input: v.object({ member: Id, plan: Member.entries.restPlan }),
    label: (c, { member }) => `Change ${memberById(c, member).name}’s night`,
    run(c, _, { member, plan }) {
      memberById(c, member).restPlan = plan;
    },
  }),

  tellStory: command({
    input: v.object({ teller: Id }),
    label: (c, { teller }) => `${memberById(c, teller).name}’s story`,
    run: (c, table, { teller }) => tellStory(c, table, memberById(c, teller)),
  }),

  formBond: command({
    input: v.object({ listener: Id, bond: v.pipe(Prose, v.trim(), v.nonEmpty('Write the bond down.')) }),
    label: () => 'A new bond',
    run: (c, table, { listener, bond }) => formBond(c, table, memberById(c, listener), bond),
  }),

  setRota: command({
    input: v.object({
      rota: v.nullable(
        v.pipe(v.array(v.nullable(Id)), v.minLength(1), v.maxLength(8, 'Eight watches at most.')),
      ),
    }),
    label: () => 'Change the watch',
    run(c, table, { rota }) {
      c.rota = rota;
      if (c.rest) c.rest.rota = [...plannedRota(c)];
      table.tell?.({
        kind: 'rest',
        rule: 'camp.fire',
        text: `The watches: ${listed(watches(c).map(({ member }) => member?.name ?? 'nobody'))}.`,
      });
    },
  }),

  ruleOnNight: command({
    input: v.object({ countsAs: Camp.entries.countsAs, rulings: v.record(Id, NightRuling) }),
    label: () => 'Rule on the night’s cold',
    run(c, table, { countsAs, rulings }) {
      const made = Object.entries(rulings).filter(([, ruling]) => ruling.rows || ruling.dc);
      Object.assign(c.camp, { countsAs, rulings: Object.fromEntries(made) });
      const details = made.map(
        ([id, { rows, dc }]) => `${memberById(c, id).name}: preparedness ${signed(rows)}, DC ${signed(dc)}.`,
      );
      const text = `The DM rules on the cold of this rest${countsAs ? `, which counts as ${countsAs}` : ''}.`;
      table.tell?.({
        kind: 'ruling',
        rule: 'cold.camp',
        who: made.map(([id]) => memberById(c, id)),
        details,
        text,
      });
    },
  }),
};
