import AxeBuilder from '@axe-core/playwright';
import { sidewaysOverflow } from './dm.js';
import { codesOf, expect, test } from './linked.js';
import { askForSaves, claim, NAMES, PHONE, startInTheCold, typeRoll } from './phones.js';

/** Holds up a phone's next answer, as a slow network would, until the function that it gives is called. */
async function holdUp({ page }) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      if (!message.includes('"answer"')) return send.call(this, message);
      WebSocket.prototype.send = send;
      window.deliver = () => send.call(this, message);
    };
  });
  return () => page.evaluate(() => window.deliver());
}

test('five phones claim their characters, roll and choose, through delays, cuts and a flood', async ({
  page,
  site,
  scan,
}) => {
  const laptop = await startInTheCold(page, site);
  const codes = await codesOf(laptop);
  const phones = [];
  while (phones.length < NAMES.length) phones.push(await scan(codes.phone, PHONE));
  const [ada, bram, cora, dain, edda] = phones;
  const row = (name, dm = laptop) => dm.dialog().getByRole('group', { name });
  const total = (name, dm) => row(name, dm).getByRole('spinbutton');
  // A phone hears of a closed roll after the laptop does, and would else take the next answer for that one.
  const expectNoRoll = (phone) => expect(phone.card('Constitution save')).toBeHidden();

  await test.step('of two phones that claim one character, the DM’s choice gets it', async () => {
    await bram.tap('Ada');
    await bram.says('Phone 1');
    await claim(laptop, ada, 'Ada');
    await bram.says('This phone was not given Ada.');
    for (const [i, name] of NAMES.entries()) if (i) await claim(laptop, phones[i], name);
  });

  await test.step('answers fill the panel round the DM’s typing, through a cut and a reload', async () => {
    await askForSaves(laptop);
    await expect(cora.card('Constitution save')).toContainText('d20 + 0');
    expect((await new AxeBuilder({ page: cora.page }).setLegacyMode().analyze()).violations).toEqual([]);
    expect(await sidewaysOverflow(cora.page)).toEqual([]);
    await typeRoll(ada, 4);
    await expect(total('Ada')).toHaveValue('4');
    await page.keyboard.type('1');
    await bram.tap('Roll for me');
    await expect(row('Bram')).toContainText('Rolled');
    await page.keyboard.type('9');
    await expect(total('Ada')).toHaveValue('19');

    cora.wifi.cut();
    await typeRoll(cora, 3);
    await cora.says('On its way to the DM');
    cora.wifi.restore();
    await expect(total('Cora')).toHaveValue('3');
    await bram.page.reload();
    await expect(bram.card('Constitution save').getByRole('status')).toContainText(
      await total('Bram').inputValue(),
    );
    await expect(total('Cora', await scan(codes.remote))).toHaveValue('3');
  });

  await test.step('a late answer, and one after Undo, fill nothing', async () => {
    const [late, undone] = [await holdUp(dain), await holdUp(edda)];
    await typeRoll(dain, 20);
    await laptop.submit('Roll the others for me');
    await dain.says('The DM had closed that roll');
    await expect(cora.page.getByRole('group', { name: 'Exhaustion' })).toContainText('Level 1');
    await expect(ada.page.getByRole('group', { name: 'Exhaustion' })).toContainText('None');
    await expectNoRoll(edda);
    await askForSaves(laptop);
    await typeRoll(edda, 20);
    await laptop.submit('Cancel');
    await page.keyboard.press('Control+z');
    await expect(laptop.clock).toHaveText('08:00');
    await expect(ada.page.locator('header')).toContainText('08:00');
    await expectNoRoll(ada);
    await askForSaves(laptop);
    await Promise.all([late(), undone()]);
    await typeRoll(ada, 12);
    await expect(total('Ada')).toHaveValue('12');
    for (const name of NAMES.slice(1)) await expect(total(name)).toHaveValue('');
    await laptop.submit('Cancel');
  });

  await test.step('little of a flood reaches the engine, and the others choose meanwhile', async () => {
    await laptop.go('Camp');
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.acts = 0;
      Worker.prototype.postMessage = function (...sent) {
        if (sent[0].path?.[0] === 'act') window.acts++;
        postMessage.apply(this, sent);
      };
    });
    await edda.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (message) {
        for (let copy = 0; copy < (message.includes('"job"') ? 5000 : 1); copy++) send.call(this, message);
      };
    });
    await edda.tap('Fish');
    await ada.tap('Forage');
    await expect(page.getByLabel('Ada’s job')).toHaveValue('forage');
    await expect(page.getByLabel('Edda’s job')).toHaveValue('fish');
    expect(await page.evaluate(() => window.acts)).toBeLessThan(20);
  });

  await test.step('the DM revokes one phone, and none was sent a DC', async () => {
    await laptop.more('Players’ screens');
    await laptop.tap('Revoke Ada’s phone');
    await ada.says('This phone no longer plays Ada.');
    expect(phones.flatMap(({ messages }) => messages).join()).not.toMatch(/\bDC\b|"dc"/);
  });
});
