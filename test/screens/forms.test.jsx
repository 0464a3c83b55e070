// @vitest-environment happy-dom
import { createMemoryHistory, RouterProvider } from '@tanstack/react-router';
import { act, cleanup, render, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, describe, expect, it } from 'vitest';
import { chooseCampaign, connect, run } from '../../src/app/engine';
import { useDialogs } from '../../src/app/dialogs';
import { useApp } from '../../src/app/store';
import { useBasket } from '../../src/screens/town/basket';
import { makeRouter } from '../../src/screens/router';
import { Desk } from '../desk';
import { Party } from '../party';
import { start, walker } from '../rules/events/diary';

const PATIENTLY = { timeout: 20_000 };
const find = (role, name) => screen.findByRole(role, { name }, PATIENTLY);
const tap = async (name) => user.click(await find('button', name));
const tapFold = async (title) =>
  user.click(await screen.findByText(title, { selector: 'summary' }, PATIENTLY));
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), PATIENTLY);

async function openApp(party, path) {
  const desk = await Desk.of(party);
  connect(desk.engine);
  chooseCampaign(desk.id);
  render(<RouterProvider router={makeRouter(createMemoryHistory({ initialEntries: [path] }))} />);
  return desk;
}

afterEach(() => {
  cleanup();
  useDialogs.setState({ open: [] });
});

describe('the roll panel', () => {
  async function atTheSaves() {
    const party = new Party().add('Ada', { gear: {}, scores: { con: 16 } }).add('Bram', { gear: {} });
    const desk = await openApp(party.headFor(3, 'road'), '/travel');
    await tap('Travel 1 hour');
    await find('dialog', 'Constitution saves, DC 10');
    return desk;
  }
  const rowOf = (name) => within(screen.getByRole('group', { name }));

  it('takes a typed total from one member and a tap from another', async () => {
    const desk = await atTheSaves();
    expect(rowOf('Ada').getByText('+3')).toBeInTheDocument();
    await user.type(screen.getByLabelText('Ada’s total'), '10');
    expect(rowOf('Ada').getByRole('button', { name: 'Pass' })).toHaveAttribute('aria-pressed', 'true');
    await user.type(screen.getByLabelText('Bram’s total'), '1o');
    await user.click(rowOf('Bram').getByRole('button', { name: 'Fail' }));
    await tap('Continue');
    await closed();
    expect((await desk.stored()).campaign.members.map((member) => member.exhaustion)).toEqual([[], ['cold']]);
  });

  it('points at a missing roll, and can roll only that one', async () => {
    const desk = await atTheSaves();
    await user.type(screen.getByLabelText('Ada’s total'), '25');
    await tap('Continue');
    await find('alert');
    expect(screen.getByLabelText('Bram’s total')).toHaveAccessibleDescription(/Enter this roll/);
    await tap('Roll the others for me');
    await closed();
    const rolls = (await desk.stored()).journal.flatMap((entry) => entry.rolls);
    expect(rolls).toMatchObject([{ total: 25, faces: [] }, { faces: [expect.any(Number)] }]);
  });

  it('still holds what was typed when the DM goes back to it', async () => {
    await openApp(new Party().add('Ada', { gear: {} }).headFor(9, 'road'), '/travel');
    await tap('Run the day');
    const total = () => find('spinbutton', 'Ada’s total');
    await user.type(await total(), '17{Enter}');
    await tap('Back to the last roll');
    await waitFor(async () => expect(await total()).toHaveValue('17'), PATIENTLY);
  });

  it('puts the clock back when it is cancelled', async () => {
    await atTheSaves();
    await tap('Cancel');
    await closed();
    expect(screen.getByRole('timer')).toHaveTextContent('08:00');
  });
});

describe('a refusal', () => {
  it.each([
    ['Name', '   ', 'Enter a name.'],
    ['Level', '0', 'Enter a whole number from 1 to 30.'],
    ['Constitution', '31', 'Enter a whole number from 1 to 30.'],
  ])('stands beside %s, which takes the focus and keeps what was typed', async (label, typed, reason) => {
    const desk = await openApp(new Party(), '/party');
    await tap('Add a member');
    await user.type(await find('textbox', 'Name'), 'Ada');
    const field = screen.getByLabelText(label);
    await user.clear(field);
    await user.type(field, typed);
    await tap('Add');
    await find('alert');
    expect(field).toHaveAccessibleDescription(reason);
    expect(field).toHaveFocus();
    expect(field.value).toBe(typed);
    expect((await desk.stored()).campaign.members).toEqual([]);
  });
});

describe('a number', () => {
  async function addRope(typed) {
    const desk = await openApp(new Party().add('Ada', { gear: {} }), '/gear');
    await tap('Add an item');
    await tap('Custom item');
    await user.type(await find('textbox', 'Name'), 'Rope');
    await user.clear(screen.getByLabelText('How many'));
    await user.type(screen.getByLabelText('How many'), typed);
    await tap('Add');
    return async () => (await desk.stored()).campaign.items.filter(({ name }) => name === 'Rope');
  }

  it.each([
    ['1,5', 1.5],
    ['0,250', 0.25],
    ['1,500', 1500],
    [' 2.50 ', 2.5],
    ['1.1{ArrowUp}{ArrowUp}{ArrowDown}', 2.1],
  ])('typed as “%s” is %d', async (typed, count) => {
    const ropes = await addRope(typed);
    await closed();
    expect(await ropes()).toMatchObject([{ count }]);
  });

  it.each(['1/2', '2d6', '1,2,3', '1e3'])(
    'typed as “%s” is refused, and never read as another',
    async (typed) => {
      const ropes = await addRope(typed);
      await find('alert');
      expect(screen.getByLabelText('How many')).toHaveAccessibleDescription(`“${typed}” is not a number.`);
      expect(await ropes()).toEqual([]);
    },
  );
});

describe('a price', () => {
  it('is rounded to the copper once, not at each key', async () => {
    const desk = await openApp(new Party().add('Ada', { gear: {} }), '/gear');
    await tap('Add an item');
    await tap('Custom item');
    await user.type(await find('textbox', 'Name'), 'Nail');
    await user.clear(screen.getByLabelText('Price, gp'));
    await user.type(screen.getByLabelText('Price, gp'), '0.0625');
    await tap('Add');
    await closed();
    expect((await desk.stored()).campaign.items).toMatchObject([{ name: 'Nail', priceCp: 6 }]);
  });
});

describe('a fight', () => {
  it('can cost what is on a sled', async () => {
    const party = new Party().add('Ada', { gear: {} }).do({ type: 'addTeam', dogs: 4 });
    const ware = party.c.house.catalogue.find(({ name }) => name === 'Dried rations');
    party.do({ type: 'addItem', holder: party.c.vehicles[0].id, count: 5, ware });
    const desk = await openApp(party, '/travel');
    await tap('After a fight');
    const losses = await find('combobox', 'Item used or lost');
    await user.selectOptions(
      losses,
      await within(losses).findByRole('option', { name: /Dried rations/ }, PATIENTLY),
    );
    await tap('Record the fight');
    await closed();
    const { items } = (await desk.stored()).campaign;
    expect(items.find(({ name }) => name === 'Dried rations').count).toBe(4);
  });
});

describe('Ctrl+Z in the shop', () => {
  it('takes back the changes to the basket, and only then the game’s last action', async () => {
    await openApp(new Party().add('Ada'), '/town');
    await tap('Gear');
    await tap('Buy Snowshoes');
    await act(() => run({ type: 'addNote', text: 'Haggling' }));
    await tap('Buy Canvas tent');
    const counts = () => useBasket.getState().lines.map(({ count }) => count);
    const nextUndo = () => useApp.getState().snapshot.shell.undo;
    const note = nextUndo();
    await user.keyboard('{Control>}z{/Control}');
    expect([counts(), nextUndo()]).toEqual([[1], note]);
    await user.keyboard('{Control>}y{/Control}');
    expect(counts()).toEqual([1, 1]);
    await user.keyboard('{Control>}zz{/Control}');
    await waitFor(() => expect(nextUndo()).not.toBe(note), PATIENTLY);
    expect(counts()).toEqual([1]);
  });
});

describe('a member’s sheet', () => {
  it('opens the fold that holds a fault', async () => {
    await openApp(new Party().add('Ada'), '/party');
    await tap('Edit Ada');
    await tapFold('Daily wage and coins');
    const field = screen.getByLabelText('Silver');
    const fold = field.closest('details');
    await user.clear(field);
    await user.type(field, '99999999999');
    await tapFold('Daily wage and coins');
    expect(fold.open).toBe(false);
    await tap('Save');
    await waitFor(() => expect(fold.open).toBe(true), PATIENTLY);
  });

  it('saves their training with land vehicles along with the rest, as one step to undo', async () => {
    const desk = await openApp(new Party().add('Ada'), '/party');
    await tap('Edit Ada');
    await tapFold('Skills and land vehicles');
    await user.selectOptions(await find('combobox', 'Land vehicles'), 'Expertise');
    await user.type(screen.getByLabelText('Name'), 'h');
    await tap('Save');
    await closed();
    expect((await desk.stored()).campaign.members).toMatchObject([{ name: 'Adah', landVehicles: 2 }]);
    await desk.act({ history: 'undo' });
    expect((await desk.stored()).campaign.members).toMatchObject([{ name: 'Ada', landVehicles: 0 }]);
  });
});

describe('an open form leaves alone what is changed elsewhere', () => {
  const coins = (gp) => ({ pp: 0, gp, sp: 0, cp: 0 });
  const slots = [4, 3].map((total) => ({ total, spent: 0 }));
  const wizard = () => new Party().add('Ada', { maxHp: 49, slots });
  const elsewhere = (command) => act(async () => expect(await run(command)).toBe(true));

  async function retype(label, text) {
    const field = await screen.findByLabelText(label, {}, PATIENTLY);
    await user.clear(field);
    await user.type(field, text);
  }

  async function saved(desk, button = 'Save') {
    await tap(button);
    await closed();
    return (await desk.stored()).campaign;
  }

  it('a member’s HP dialog, which shows the new HP', async () => {
    const party = wizard();
    const desk = await openApp(party, '/party');
    await tap(/^Ada.* HP/);
    await user.click(await find('checkbox', 'Wet'));
    await elsewhere({ type: 'setCondition', member: party.c.members[0].id, hp: 7, slotsSpent: [2, 0] });
    await waitFor(() => expect(screen.getByLabelText(/^Hit points/)).toHaveValue('7'), PATIENTLY);
    const [ada] = (await saved(desk)).members;
    expect(ada).toMatchObject({ hp: 7, slots: [{ spent: 2 }, { spent: 0 }] });
    expect(ada.wetMinutes).toBeGreaterThan(0);
  });

  it('“After a fight”', async () => {
    const party = wizard().add('Bram');
    const desk = await openApp(party, '/travel');
    await tap('After a fight');
    await retype('Bram’s HP', '2');
    await elsewhere({ type: 'setCondition', member: party.c.members[0].id, hp: 7, slotsSpent: [2, 0] });
    const { members } = await saved(desk, 'Record the fight');
    expect(members).toMatchObject([{ hp: 7, slots: [{ spent: 2 }, { spent: 0 }] }, { hp: 2 }]);
  });

  it('a member’s sheet', async () => {
    const party = wizard();
    const member = party.c.members[0].id;
    const desk = await openApp(party, '/party');
    await tap('Edit Ada');
    await tapFold('Daily wage and coins');
    await retype('Silver', '5');
    await tapFold('Spellcasting');
    await retype('1st', '5');
    await elsewhere({ type: 'setCoins', member, coins: coins(90) });
    await elsewhere({ type: 'setCondition', member, hp: 7, slotsSpent: [2, 1] });
    const [ada] = (await saved(desk)).members;
    expect(ada).toMatchObject({ hp: 7, coins: { gp: 90, sp: 5 } });
    expect(ada.slots.slice(0, 2)).toEqual([
      { total: 5, spent: 2 },
      { total: 3, spent: 1 },
    ]);
  });

  it('the purse', async () => {
    const desk = await openApp(wizard(), '/town');
    await tap(/purse/i);
    await retype('Silver', '5');
    await elsewhere({ type: 'setCoins', member: null, coins: coins(90) });
    expect((await saved(desk)).groups[0].purse).toEqual({ ...coins(90), sp: 5 });
  });

  it('the clock', async () => {
    const desk = await openApp(wizard(), '/party');
    await tap('Set the time');
    await retype('Day', '3');
    await elsewhere({ type: 'halt', minutes: 60 });
    await waitFor(() => expect(screen.getByLabelText('Time')).toHaveValue('09:00'), PATIENTLY);
    await saved(desk, 'Set the clock');
    expect(screen.getByRole('timer')).toHaveAccessibleName('09:00, 3 Hammer 1489');
  });
});

describe('a course set blind', () => {
  it.each([true, false])(
    'can be told to the players after turning back (check passed: %s)',
    async (passed) => {
      const hour = { type: 'travel', minutes: 60 };
      const party = new Party().add('Ada').intoTheWild().headFor(9, 'road').weather('blizzard', 6);
      party.do({ type: 'setFormation', formation: 'roped' }).do(hour, [true]).do(hour, [passed]);
      const desk = await openApp(party.do({ type: 'turnBack' }), '/travel');
      const legsSeen = async () => (await desk.engine.playersView()).value.route.legs;
      await find('region', 'The players see no distances');
      expect(await legsSeen()).toEqual([]);
      await tap('Tell the players');
      await waitFor(
        () => expect(screen.queryByRole('button', { name: 'Tell the players' })).toBeNull(),
        PATIENTLY,
      );
      expect(await legsSeen()).toHaveLength(1);
    },
  );
});

describe('a field with a unit', () => {
  async function atTheSheet() {
    const party = new Party().add('Ada', { bodyPounds: 143, speedFeet: 25 });
    const desk = await openApp(party.do({ type: 'setUnits', dm: 'metric' }), '/party');
    await tap('Edit Ada');
    return [desk, party, await find('spinbutton', 'Body weight, kg')];
  }

  it('shows the DM’s unit, and changes nothing when it is only visited and saved', async () => {
    const [desk, party, weight] = await atTheSheet();
    expect([weight.value, screen.getByLabelText('Speed, m').value]).toEqual(['64.9', '7.5']);
    await user.click(weight);
    await tap('Save');
    await closed();
    expect((await desk.stored()).campaign.members).toEqual(party.c.members);
  });

  it('gives back the hundredths that were typed', async () => {
    const [, , weight] = await atTheSheet();
    await user.clear(weight);
    await user.type(weight, '64.25');
    await tap('Save');
    await closed();
    await tap('Edit Ada');
    expect((await find('spinbutton', 'Body weight, kg')).value).toBe('64.25');
  });

  it('takes either unit', async () => {
    const [desk, , weight] = await atTheSheet();
    for (const [field, text] of [
      [weight, '150 lb'],
      [screen.getByLabelText('Speed, m'), '10'],
    ]) {
      await user.clear(field);
      await user.type(field, text);
    }
    await tap('Save');
    await closed();
    expect((await desk.stored()).campaign.members).toMatchObject([{ bodyPounds: 150, speedFeet: 33 }]);
  });

  it('has a number pad and a key for the sign, if it can be below zero', async () => {
    await openApp(new Party().add('Ada'), '/map');
    await tap('Type a spot');
    const east = await find('spinbutton', 'East, mi');
    await user.clear(east);
    await tap('Plus or minus: East, mi');
    await user.keyboard('4');
    expect([east.inputMode, east.value, east.getAttribute('aria-valuenow')]).toEqual(['decimal', '-4', '-4']);
  });
});

describe('the calendar’s timetables', () => {
  async function withMovers(count) {
    const party = walker();
    for (let i = 1; i <= count; i++)
      start(party, 'Bremen\nTargos, 1, 1\nEasthaven, 2, 1', { name: `Mover ${i}` });
    await openApp(party, '/calendar');
    return within(await find('group', 'Mover 1'));
  }

  it('shows every stop of two', async () => {
    expect((await withMovers(2)).getAllByRole('listitem')).toHaveLength(2);
  });

  it('folds three to their next stop, and unfolds one at a tap', async () => {
    const mover = await withMovers(3);
    expect(mover.queryByRole('listitem')).toBeNull();
    mover.getByText(/^Reaches Targos in 1 h/);
    await user.click(mover.getByRole('button', { name: 'Stops and changes' }));
    expect(mover.getAllByRole('listitem')).toHaveLength(2);
    mover.getByRole('button', { name: 'Delay' });
  });
});
