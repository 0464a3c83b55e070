import { breakRest, tellInterruption } from '../../rest/interruptions';
import * as v from 'valibot';
import { Camp, NightRuling } from '../../state/camp';
import type { Campaign } from '../../state/campaign';
import { checkAshore } from '../../cold/frigid';
import { command } from '../../state/command';
import { Id, Prose, wholeOr } from '../../basics/fields';
import { memberById, travellers } from '../../party/members';
import { HitDie, Member } from '../../state/party';
import { duration, names, signed } from '../../basics/words';
import { giveUpRest } from '../../rest/long';
import { LONG_REST } from '../../state/rest';
import { HitDiceToSpend, spendHitDice } from '../../rest/short';
import { yetToWake } from '../../rest/vigil';
import { plannedRota, watches } from '../../rest/watch';
import { formBond, tellStory } from '../../rest/stories';
import { refuse } from '../../basics/refusal';
import { sleep } from './long';
import { shortRest } from './short';
import { waitToWake } from './vigil';
import type { Group } from '../../state/group';
import { say } from '../../basics/sentences';

function checkParty(c: Campaign, g: Group): void {
  if (!travellers(c, g).length) refuse('There is nobody on the trip to rest.');
  checkAshore(c, g);
}

export const restCommands = {
  shortRest: command({
    input: v.object({ hitDice: v.optional(HitDiceToSpend, {}) }),
    label: () => 'Short rest',
    run(c, g, table, { hitDice }) {
      checkParty(c, g);
      if (g.rest) refuse('Go on with the long rest or give it up first.');
      shortRest(c, g, table, hitDice);
    },
  }),

  spendAnotherHitDie: command({
    input: v.object({ member: Id, sides: HitDie }),
    label: (c, _, { member }) => `${memberById(c, member).name} spends a Hit Die`,
    run(c, g, table, { member: id, sides }) {
      const report = g.lastRest?.kind === 'short' && g.lastRest.to === c.now ? g.lastRest : null;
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
    label: (_, g, { interruptAfter }) =>
      interruptAfter ? `Rest for ${duration(interruptAfter)}` : g.rest ? 'Go on resting' : 'Take a long rest',
    run(c, g, table, { interruptAfter }) {
      checkParty(c, g);
      const from = c.now;
      sleep(c, g, table, interruptAfter);
      // An encounter interrupts it only if it is played, and the sleepers know nothing of the DM's calendar.
      const isForTheDm = g.encounters?.meeting ?? table.stopped?.every(({ kind }) => kind === 'event');
      if (g.rest && !isForTheDm) tellInterruption(table, g.rest);
      if (c.now - from === interruptAfter) breakRest(c, g, table);
    },
  }),

  waitToWake: command({
    input: v.object({}),
    label: (c, g) => `Wait for ${names(yetToWake(c, g))} to wake`,
    run(c, g, table) {
      if (!yetToWake(c, g).length) refuse('There is nobody to wait for.');
      waitToWake(c, g, table);
    },
  }),

  giveUpRest: command({
    input: v.object({ asShortRest: v.nullable(HitDiceToSpend) }),
    label: () => 'Give up the rest',
    run(c, g, table, { asShortRest }) {
      if (!g.rest) refuse('No rest is under way.');
      giveUpRest(c, g, table, asShortRest);
    },
  }),

  planRest: command({
    input: v.object({ member: Id, plan: Member.entries.restPlan }),
    label: (c, _, { member }) => `Change ${memberById(c, member).name}’s night`,
    run(c, _g, _, { member, plan }) {
      memberById(c, member).restPlan = plan;
    },
  }),

  tellStory: command({
    input: v.object({ teller: Id }),
    label: (c, _, { teller }) => `${memberById(c, teller).name}’s story`,
    run: (c, _, table, { teller }) => tellStory(c, table, memberById(c, teller)),
  }),

  formBond: command({
    input: v.object({ listener: Id, bond: v.pipe(Prose, v.trim(), v.nonEmpty('Write the bond down.')) }),
    label: () => 'A new bond',
    run: (c, _, table, { listener, bond }) => formBond(c, table, memberById(c, listener), bond),
  }),

  setRota: command({
    input: v.object({
      rota: v.nullable(
        v.pipe(v.array(v.nullable(Id)), v.minLength(1), v.maxLength(8, 'Eight watches at most.')),
      ),
    }),
    label: () => 'Change the watch',
    run(c, g, table, { rota }) {
      g.rota = rota;
      if (g.rest) g.rest.rota = [...plannedRota(c, g)];
      table.tell?.({
        kind: 'rest',
        rule: 'camp.fire',
        to: 'all',
        text: say`The watches: ${watches(c, g).map(({ member }) => member ?? 'nobody')}.`,
      });
    },
  }),

  ruleOnNight: command({
    input: v.object({ countsAs: Camp.entries.countsAs, rulings: v.record(Id, NightRuling) }),
    label: () => 'Rule on the night’s cold',
    run(c, g, table, { countsAs, rulings }) {
      const made = Object.entries(rulings).filter(([, ruling]) => ruling.rows || ruling.dc);
      Object.assign(g.camp, { countsAs, rulings: Object.fromEntries(made) });
      const details = made.map(
        ([id, { rows, dc }]) => `${memberById(c, id).name}: preparedness ${signed(rows)}, DC ${signed(dc)}.`,
      );
      const text = `The DM rules on the cold of this rest${countsAs ? `, which counts as ${countsAs}` : ''}.`;
      table.tell?.({
        kind: 'ruling',
        rule: 'cold.camp',
        who: made.map(([id]) => memberById(c, id)),
        details,
        to: 'dm',
        text,
      });
    },
  }),
};
