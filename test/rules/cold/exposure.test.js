import { describe, expect, it } from 'vitest';
import { Party } from '../../party';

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
});
