export default {
  splitParty: {
    weight: 2,
    input: ({ c, g, id, pick }) => {
      const some = (all) =>
        all.filter(({ group }) => group === g.id && pick([true, false])).map((one) => one.id);
      return {
        name: `Scouts ${c.nextId}`,
        members: [id(c.members.filter(({ group }) => group === g.id))],
        vehicles: some(c.vehicles),
        animals: some(c.animals.filter(({ hitchedTo }) => !hitchedTo)),
        order: pick(['travel', 'stay', 'lead']),
        shares: pick([{}, {}, { food: 1.5, tents: 0, coins: 0 }]),
      };
    },
  },
  stayBehind: {
    after: [({ c }) => ({ type: 'placeParty', place: c.places.find(({ town }) => town).id })],
    input: ({ c, id }) => ({ member: id(c.members) }),
  },
  joinGroup: {
    weight: 2,
    after: ['splitParty'],
    input: ({ c, g, id }) => ({ other: id(c.groups.filter((other) => other !== g)) }),
  },
  meetAt: {
    after: ['splitParty'],
    input: ({ c, g, id, pick }) => ({
      other: id(c.groups.filter((other) => other !== g)),
      place: pick([id(c.places), { x: 3, y: 4 }]),
    }),
  },
  renameGroup: { input: ({ c }) => ({ name: `Company ${c.nextId}` }) },
};
