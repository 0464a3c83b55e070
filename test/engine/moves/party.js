import { READY_MADE_BOONS } from '../../../src/rules/party/boon-kinds';
import { ofMember, lots, coins, toMember } from '../move-parts';
import { worth, gained, changeOf } from '../ledger';

const BOONS = [
  ...READY_MADE_BOONS,
  { name: 'Wings', effects: [{ kind: 'flight', amount: 50 }], hours: null },
  ...['magic-fire', 'needs-no-food', 'cold-immunity'].map((kind) => ({
    name: kind,
    effects: [{ kind }],
    hours: 1.5,
  })),
];

const DOWN = toMember({ type: 'setCondition', hp: 0 });

export default {
  addMember: {
    input: ({ c, pick }) => ({ sheet: { name: `Stranger ${c.nextId}`, coins: coins(pick) } }),
    coins: ({ command }) => worth(command.sheet.coins),
  },
  removeMember: { weight: 2, input: ({ c, id }) => ({ member: id(c.members) }) },
  editMember: {
    input: ({ c, id, pick }) => ({
      member: id(c.members),
      sheet: { level: pick([1, 6]), maxHp: pick([1, 31]), speedFeet: pick([5, 25]) },
    }),
  },
  setAway: { weight: 2, input: ({ c, id, pick }) => ({ member: id(c.members), away: pick([true, false]) }) },
  setCondition: {
    weight: 3,
    input: ({ c, id, pick }) => ({
      member: id(c.members),
      ...pick([
        { hp: 0 },
        { hp: 1 },
        { wet: true },
        { dead: true },
        { dead: false },
        { exhaustion: Array(pick([0, 2, 4, 5, 6])).fill('cold') },
      ]),
    }),
    then: ['leaveToTheDice'],
  },
  rollDeathSaves: { after: [DOWN], then: ['leaveToTheDice'] },
  stabilise: { after: [DOWN], input: ({ c, id }) => ({ member: id(c.members) }) },
  afterFight: {
    input: ({ c, id, pick }) => ({
      minutes: pick([0, 5, 90]),
      members: [{ member: id(c.members), hp: pick([0, 1, 1]) }],
      losses: c.items
        .slice(0, pick([0, 1]))
        .map((item) => ({ item: item.id, count: Math.min(1, item.count) })),
      loot: lots({ c, pick }).map((lot) => ({ ...lot, holder: id(c.members) })),
      coins: coins(pick),
    }),
    goods: ({ before, command }) => [
      ...gained(command.loot),
      ...command.losses.map(({ item, count }) => changeOf(before, item, -count)),
    ],
    coins: ({ command }) => worth(command.coins),
  },
  giveBoon: {
    weight: 2,
    input: ({ c, id, pick }) => ({ ...pick(BOONS), holder: pick([null, id(c.members)]) }),
  },
  endBoon: { after: ['giveBoon'], input: ({ c, id }) => ({ boon: id(c.boons) }) },
  setCounters: {
    weight: 2,
    input: ofMember(({ pick }) =>
      pick([{ warmth: 0.5 }, { con: 1 }, { survivalDie: 0 }, { survivalDie: 4 }, { longRests: 0 }]),
    ),
  },
  importParty: {
    input: (tools) => ({
      arrivals: [
        {
          member: null,
          sheet: { name: `Guest ${tools.c.nextId}`, scores: {} },
          condition: null,
          boons: [],
          gear: lots(tools),
        },
      ],
      deliveries: [{ to: tools.id(tools.c.members), gear: lots(tools) }],
      carriers: [{ kind: tools.pick(['dogsled', 'axebeak']), count: 1, gear: lots(tools) }],
      purses: [coins(tools.pick)],
      replace: false,
    }),
    goods: ({ command: { arrivals, deliveries, carriers } }) =>
      gained([...arrivals, ...deliveries, ...carriers].flatMap(({ gear }) => gear)),
    coins: ({ command }) => worth(command.purses[0]),
  },
};
