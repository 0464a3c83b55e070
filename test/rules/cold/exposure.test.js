import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, fire, halt, levels, LONG_REST, lucky } from '../scenes';

function sleeper(gear) {
  return new Party({ house: { coldAsleep: { exposure: true, camp: false } } })
    .add('Ada', { gear: { 'Cold weather clothing': 1, 'Winter bedroll': 1, ...gear } })
    .intoTheWild()
    .do({ type: 'setRota', rota: [null] });
}

describe('cold.exposure', () => {
  it('calls for 8 saves in 8 hours asleep in clothing and a bedroll, with no tent or fire', () => {
    const party = sleeper({}).do({ type: 'longRest' }, () => true);
    expect(party.asked.map((ask) => ask.dc)).toEqual([10, 10, 10, 10, 10, 10, 10, 10]);
  });

  it('calls for none once there is a tent', () => {
    expect(sleeper({ 'Canvas tent': 1 }).do({ type: 'longRest' }).asked).toEqual([]);
  });

  it('calls for a save each hour of walking in wet clothing', () => {
    const party = new Party().add('Ada').set('Ada', { wet: true }).headFor(20, 'road');
    party.do({ type: 'travel', minutes: 180 }, [10, 9, true]);
    expect(party.member('Ada').exhaustion).toEqual(['cold']);
  });

  const undressed = (house) => new Party({ house }).add('Ada', { gear: { Firewood: 9 } }).intoTheWild();
  const campAt = (site) => undressed().do({ type: 'makeCamp' }).do({ type: 'setSite', site });

  it.each([
    ['with no warm clothing', 2, () => undressed()],
    ['by a fire with no bedroll', 2, () => campAt('open').do(fire('now'))],
    ['in a shallow cave', 2, () => campAt('shallow-cave')],
    [
      'dressed but unconscious',
      2,
      () =>
        new Party()
          .add('Ada')
          .intoTheWild()
          .set('Ada', { exhaustion: levels(5) }),
    ],
    ['in dry warm clothing', 0, () => new Party().add('Ada').intoTheWild()],
    ['with resistance', 0, () => undressed().do(boon({ kind: 'cold-resistance' }))],
    ['with immunity', 0, () => undressed().do(boon({ kind: 'cold-immunity' }))],
    ['in a deep cave', 0, () => campAt('deep-cave')],
    ['in a building', 0, () => campAt('building')],
    ['in town', 0, () => new Party().add('Ada', { gear: {} })],
    ['with the rule off', 0, () => undressed({ coldAwake: { exposure: false } })],
  ])('two hours %s call for %i saves', (_, saves, scene) => {
    expect(scene().do(halt(2), lucky).asked).toHaveLength(saves);
  });

  it('calls for none in a bedroll beside a burning fire', () => {
    const party = sleeper({ Firewood: 8 }).add('Bram');
    expect(party.do({ type: 'setRota', rota: [party.id('Bram')] }).do(LONG_REST).asked).toEqual([]);
  });

  it('counts a short rest as active', () => {
    expect(new Party().add('Ada').intoTheWild().do({ type: 'shortRest' }).asked).toEqual([]);
  });

  it('dries wet clothing in an hour by a fire', () => {
    const party = sleeper({ Firewood: 8 }).set('Ada', { wet: true }).do({ type: 'makeCamp' }).do(fire('now'));
    expect(party.do(halt(1)).do(fire('none')).do(halt(2)).asked).toEqual([]);
  });

  it('uses the DC that the DM sets', () => {
    expect(undressed({ dcs: { exposure: 13 } }).do(halt(1), lucky).asked[0].dc).toBe(13);
  });
});
