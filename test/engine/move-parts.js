export const WEATHERS = ['calm', 'blowing', 'howling', 'ice-storm', 'blizzard', 'blizzard'];
export const SPANS = [1, 7, 30, 60, 60, 61, 150, 480];
export const TERRAINS = ['road', 'tundra', 'mountain'];

export const ofMember =
  (more = () => ({})) =>
  (tools) => ({ member: tools.id(tools.c.members), ...more(tools) });
export const stable = (c) => [...c.vehicles, ...c.animals.filter((animal) => animal.kind !== 'dog')];

export const ware = ({ c, pick }) => pick(c.house.catalogue.slice(0, 11));
export const lots = (tools) => [{ ware: ware(tools), count: tools.pick([1, 3]) }];
const passage = (pick) => ({
  by: pick(['ferry', 'portal']),
  fareCp: pick([0, 250]),
  sheltered: pick([true, false]),
  ...pick([
    { mph: 1, hours: null },
    { mph: null, hours: 0 },
    { mph: null, hours: 30 },
  ]),
});
export const legs = (pick) =>
  [0, 1].map(() => ({
    miles: pick([0.1, 0.7, 3]),
    terrain: pick(TERRAINS),
    ...pick([{}, {}, {}, { passage: passage(pick) }]),
  }));
export const coins = (pick) => ({ pp: pick([0, 2]), gp: pick([0, 7, 300]), sp: pick([0, 13]), cp: 4 });
export const payer = ({ c, id, pick }) => pick(['purse', 'split', id(c.members)]);

/* Steps that set the stage for a move. */

export const IN_TOWN = ({ c, g, id }) => ({ type: 'placeParty', place: g.at ?? id(c.places) });
export const switchOn = (path, value = true) => ({ type: 'setHouseRule', path, value });

/** Just this command, for the member whom the move's first pick will choose. */
export const toMember =
  (command) =>
  ({ c, id }) => ({ member: id(c.members), ...command, exactly: true });
