import * as v from 'valibot';
import { runCommand } from '../src/engine/run';
import { Campaign } from '../src/rules/state/campaign';
import { groupOf, playedGroup } from '../src/rules/state/group';
import { brokenLink } from '../src/rules/play/integrity';
import { newCampaign } from '../src/rules/play/new-campaign';

const ORDINARY = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

function merged(base, change) {
  const isRecord = (value) => value && typeof value === 'object' && !Array.isArray(value);
  if (!isRecord(base) || !isRecord(change)) return change;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(change).map(([key, value]) => [key, merged(base[key], value)])),
  };
}

/** A number is a typed total or face, true and false are pass and fail, text is a choice, and null lets the app roll or takes the first choice. */
function answerOf(given) {
  if (given === null) return { kind: 'app' };
  if (typeof given === 'boolean') return { kind: 'outcome', passed: given };
  return { kind: typeof given === 'number' ? 'typed' : 'choice', value: given };
}

/** For holding a preview or a forecast against play: the first knows of no encounter, and the second rolls its own. */
export function withoutEncounters(c) {
  return { ...c, offerEncounters: true, groups: c.groups.map((g) => ({ ...g, encounters: null })) };
}

/** A campaign played by real commands with table dice, so a test states every roll and no other can happen. */
export class Party {
  journal = [];
  /** What the last command asked for, and why it stopped the clock. */
  asked = [];
  stopped = null;

  /** It starts at 08:00 on 1 Hammer 1489 in Bryn Shander, under 60 calm days. */
  constructor({ seed = 1, diceMode = 'table', house = {} } = {}) {
    this.c = newCampaign({ name: 'Test', seed, diceMode });
    // As in a campaign that has never taken encounters up, none is rolled unless a test switches them on.
    this.c.offerEncounters = true;
    this.house(house);
    this.weather('calm', 60 * 24);
  }

  /** `rolls` answers the asks in order and must fit them exactly; or it is a function from an ask to its answer. */
  do(command, rolls = []) {
    const answers = {};
    this.asked = [];
    for (;;) {
      const run = runCommand(this.c, command, answers, this.shown);
      for (const ask of run.asks) {
        const said = typeof rolls === 'function' ? rolls(ask) : rolls[this.asked.length];
        const given = said === null && ask.choices ? ask.choices[0].value : said;
        if (given === undefined) throw new Error(`Unexpected roll: ${ask.name}, ${ask.title}. ${ask.why}`);
        if (ask.choices && !ask.choices.some(({ value }) => value === given))
          throw new Error(`“${given}” is no answer to: ${ask.title}. ${ask.why}`);
        answers[ask.key] = answerOf(given);
        this.asked.push(ask);
      }
      if (run.asks.length) continue;
      if (Array.isArray(rolls) && rolls.length > this.asked.length)
        throw new Error(`Only ${this.asked.length} of ${rolls.length} rolls were asked for.`);
      v.assert(Campaign, run.campaign);
      if (brokenLink(run.campaign)) throw new Error(brokenLink(run.campaign));
      Object.assign(this, { c: run.campaign, stopped: run.stopped });
      this.journal.push(...run.entries);
      return this;
    }
  }

  house(change) {
    this.c.house = merged(this.c.house, change);
    return this;
  }

  weather(weather, hours, inHours = 0) {
    return this.do({ type: 'setWeather', weather, from: this.c.now + inHours * 60, minutes: hours * 60 });
  }

  /** The group that commands are played for: the party, until `show` picks another. */
  get g() {
    return playedGroup(this.c, this.shown);
  }

  /** By its name or id, or by the name of one of its members. */
  group(name) {
    const found = this.c.groups.find((g) => [g.name, g.id].includes(name));
    return found ?? groupOf(this.c, this.member(name));
  }

  show(name) {
    this.shown = this.group(name).id;
    return this;
  }

  /** Plays one command for a group, and leaves the shown one as it was. */
  doFor(name, command, rolls) {
    const { shown } = this;
    try {
      return this.show(name).do(command, rolls);
    } finally {
      this.shown = shown;
    }
  }

  member(name) {
    return this.c.members.find((member) => member.name === name);
  }

  id(name) {
    return this.member(name).id;
  }

  /** Scores not given are 10. `gear` is counts by catalogue name. */
  add(name, { scores = {}, gear = { 'Cold weather clothing': 1 }, ...sheet } = {}) {
    this.do({ type: 'addMember', sheet: { name, scores: { ...ORDINARY, ...scores }, ...sheet } });
    return this.give(this.id(name), gear);
  }

  give(holder, gear) {
    for (const [name, count] of Object.entries(gear)) {
      this.do({
        type: 'addItem',
        holder,
        count,
        ware: this.c.house.catalogue.find((ware) => ware.name === name),
      });
    }
    return this;
  }

  set(name, condition) {
    return this.do({ type: 'setCondition', member: this.id(name), ...condition });
  }

  /** Puts the party at a place in the wild, with no time passing. */
  intoTheWild(terrain = 'tundra') {
    this.do({ type: 'savePlace', id: null, name: `The ${terrain}`, town: false, terrain, fishing: false });
    return this.do({ type: 'placeParty', place: this.c.places.at(-1).id });
  }

  /** Sets a course of one leg. */
  headFor(miles, terrain) {
    return this.do({ type: 'typeLegs', destination: 'Yonder', legs: [{ miles, terrain }] });
  }

  poundsOf(name) {
    return this.c.items
      .filter((item) => item.name === name)
      .reduce((all, item) => all + item.count * item.pounds, 0);
  }

  get told() {
    return this.journal.map((entry) => entry.text).join('\n');
  }
}
