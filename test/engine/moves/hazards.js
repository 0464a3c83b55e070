import { WINTER_SKILLS } from '../../../src/rules/state/hazards/challenge';
import { COVERS } from '../../../src/rules/state/hazards/hail';
import { ofMember, toMember } from '../move-parts';

/** A scene holds the clock, so most are called off before the game goes on. */
const END = ['callOffScene'];
const BURIED = [
  { type: 'loadSlope', from: 'party', upslopeFeet: 0, widthFeet: 1000, rounds: 2 },
  { type: 'setOffSlide' },
  { type: 'runSlideRound' },
  { type: 'runSlideRound' },
];
const FAILING = ['startChallenge', { type: 'ruleOnChallenge', ruling: 'failure' }];

export default {
  loadSlope: {
    weight: 0.5,
    input: ({ pick }) => ({ from: pick(['lead', 'rear', 'party']), upslopeFeet: pick([0, 300]) }),
    then: END,
  },
  spotSlope: { weight: 0.5, after: ['loadSlope'], then: END },
  changeSlide: {
    weight: 0.5,
    after: ['loadSlope'],
    input: ({ pick }) => ({ centre: pick([-40, 0]), rounds: pick([1, 4]) }),
    then: END,
  },
  placeOnSlope: {
    weight: 0.5,
    after: ['loadSlope'],
    input: ofMember(({ pick }) => ({ along: pick([0, 900]), below: pick([0, 50]) })),
    then: END,
  },
  setOffSlide: { weight: 0.5, after: ['loadSlope'], then: END },
  takeSlideTurn: {
    weight: 0.5,
    after: ['setOffSlide'],
    input: ({ pick }) => ({ side: pick(['back', 'ahead', 'stay']) }),
    then: END,
  },
  runSlideRound: { weight: 0.5, after: ['setOffSlide'], then: END },
  stopSlide: { weight: 0.5, after: ['runSlideRound'], then: END },
  escapeByMagic: { weight: 0.5, after: ['runSlideRound'], input: ofMember(), then: END },
  sendRescuers: {
    weight: 0.5,
    after: [...BURIED, toMember({ type: 'escapeByMagic' })],
    input: ({ c, id }) => ({ members: [id(c.members)], sector: 0 }),
    then: END,
  },
  splitRescuers: { weight: 0.5, after: BURIED, then: END },
  digOut: {
    weight: 0.5,
    after: BURIED,
    input: ({ pick }) => ({ until: pick(['round', 'news', 'end']) }),
    then: END,
  },
  startHail: {
    weight: 0.5,
    input: ({ pick }) => ({ size: pick(['small', 'large']), rounds: pick([1, 4]) }),
    then: END,
  },
  takeCover: {
    weight: 0.5,
    after: ['startHail'],
    input: ({ c, id, pick }) => ({ member: pick([null, id(c.members)]), cover: pick(COVERS) }),
    then: END,
  },
  runHail: { weight: 0.5, after: ['startHail'], input: ({ pick }) => ({ rounds: pick([1, 4]) }), then: END },
  startChallenge: {
    weight: 0.5,
    input: ({ pick }) => ({ daysARound: pick([0, 1]), terms: pick(['5e', '5e', '4e']) }),
    then: END,
  },
  changeChallenge: {
    weight: 0.5,
    after: ['startChallenge'],
    input: ({ pick }) => ({ daysARound: pick([0, 2]) }),
    then: END,
  },
  winterCheck: {
    weight: 0.5,
    after: ['startChallenge'],
    input: ofMember(({ pick }) => ({ skill: pick(WINTER_SKILLS) })),
    then: END,
  },
  endWinterRound: { weight: 0.5, after: ['winterCheck'], then: END },
  spendSurges: { weight: 0.5, after: FAILING, then: END },
  eatCompanion: {
    weight: 0.5,
    after: [...FAILING, toMember({ type: 'setCondition', dead: true })],
    input: ofMember(),
    then: END,
  },
  meetMonster: { weight: 0.5, after: ['startChallenge'], input: () => ({ name: 'A yeti' }), then: END },
  settleMonster: {
    weight: 0.5,
    after: ['meetMonster'],
    input: ({ pick }) => ({ eaten: pick([true, false]) }),
    then: END,
  },
  ruleOnChallenge: {
    weight: 0.5,
    after: ['startChallenge'],
    input: ({ pick }) => ({ ruling: pick(['success', 'failure', 'relief']) }),
    then: END,
  },
  callOffScene: { weight: 3, after: [({ g }) => ({ type: g.hazards.scene ? 'addNote' : 'startHail' })] },
};
