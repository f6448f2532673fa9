import { expect, test } from 'vitest';
import { arriveIn, button, chatLine, PATIENCE, type } from '../page-support.ts';
import { CELLAR, DESKTOP, region, StagedRealm } from './newcomer-support.ts';

const LANGUAGES = {
  English: {
    way: 'Where can I buy potions?',
    offer: /take you there|show you/,
    yes: 'yes please',
    begin: /Follow me|This way/,
    arrived: /Here we are/,
    bid: '/whisper Gil I want to buy a potion',
    price: /at 18 Zen each/,
    haggle: '/whisper Gil how about 10?',
    counter: /17/,
    deal: '/whisper Gil ok',
    confirm: /Agree in the trade window/,
    call: '/lfg LF tank and healer for the cellar',
    tank: /tank.*Knight/,
    healer: /healer.*Priest/,
    go: "/party let's go to the cellar",
    wait: '/party wait here',
    waiting: /wait here\.|Not moving|Holding/,
    lead: '/party tank, lead the way',
  },
  German: {
    way: 'Wo kann ich Tränke kaufen?',
    offer: /hinbringen|dir zeigen/,
    yes: 'ja gerne',
    begin: /Folge mir|Hier entlang/,
    arrived: /Da wären wir/,
    bid: '/whisper Gil ich möchte einen Trank kaufen',
    price: /für je 18 Zen/,
    haggle: '/whisper Gil wie wärs mit 10?',
    counter: /17/,
    deal: '/whisper Gil abgemacht',
    confirm: /Stimme im Handelsfenster zu/,
    call: '/lfg suche Tank und Heiler für Cellar',
    tank: /Tank.*Ritter/,
    healer: /Heiler.*Priester/,
    go: '/party auf zum Cellar',
    wait: '/party wartet hier',
    waiting: /warten|rühren|Stellung|Zentimeter/i,
    lead: '/party Tank, geh voran',
  },
};

async function arrive(context) {
  const realm = await StagedRealm.open(context, CELLAR);
  const page = await realm.newcomer('Ann', 'Mage', { ...DESKTOP, viewport: { width: 1280, height: 800 } });
  realm.stage(
    'place Ann free-city/square',
    'spawn bot Gil level=85 class=ranger at=free-city/square intent=rest for=9h',
    'give Gil healing-potion 8',
  );
  await arriveIn(page, 'Tollhaven');
  await realm.server.prints(/^name: Gil$/m);
  return { realm, page };
}

test.for(Object.entries(LANGUAGES))(
  'a newcomer is led, haggles, gathers a party and clears a dungeon by typing in %s',
  async ([, words], context) => {
    const { realm, page } = await arrive(context);
    const exchange = async (text, answer) => {
      await type(page, text);
      await chatLine(page, answer).waitFor();
    };
    const answerBy = (name, text) =>
      page.getByRole('log').locator('p', { hasText: name }).filter({ hasText: text }).first().waitFor();
    realm.stage('speed 3');
    await exchange(words.way, words.offer);
    await exchange(words.yes, words.begin);
    await exchange('/follow Gil', words.arrived);

    await type(page, words.bid);
    await answerBy('Gil', words.price);
    await type(page, words.haggle);
    await answerBy('Gil', words.counter);
    await exchange(words.deal, words.confirm);
    await page.getByRole('dialog', { name: 'Trade with Gil' }).waitFor();
    // An agreement does not outlast a change to either offer, and both are still being laid out.
    const agree = async () => {
      await type(page, '/barter agree');
      await page.waitForTimeout(1500);
      return chatLine(page, /You give Gil 17 Zen, and get .*Healing Potion/).isVisible();
    };
    await expect.poll(agree, PATIENCE).toBe(true);

    realm.stage(
      ...Object.entries({ Torv: 'knight', Hedda: 'priest' }).map(
        ([name, calling]) => `spawn bot ${name} level=85 class=${calling} at=free-city intent=rest for=9h`,
      ),
    );
    await realm.server.prints(/Hedda/);
    await type(page, words.call);
    await Promise.all([answerBy('Torv', words.tank), answerBy('Hedda', words.healer)]);
    for (const name of ['Torv', 'Hedda']) await region(page, 'Party').getByText(name).waitFor();

    realm.stage(...['Ann', 'Torv', 'Hedda'].map((name) => `place ${name} yard`));
    await arriveIn(page, 'The Yard');
    await type(page, words.go);
    await answerBy('Torv', words.begin);
    await type(page, '/follow Torv');
    await arriveIn(page, 'The Cellar');
    await exchange(words.wait, words.waiting);
    await type(page, words.lead);
    realm.stage('speed 6');
    await region(page, 'Progress')
      .getByText('Cleared')
      .waitFor({ timeout: 3 * PATIENCE.timeout });
    expect(realm.errors).toEqual([]);
  },
);

test('the Talk window suggests questions, shows typing, and has names to click', async (context) => {
  const { realm, page } = await arrive(context);
  await type(page, 'hello Gil, is the moon made of cheese?');
  await page.getByRole('log').getByRole('button', { name: 'Gil:' }).first().click();
  await page.getByRole('menuitem', { name: 'Talk' }).click();
  const window = page.getByRole('dialog', { name: 'Talk to Gil' });
  await button(window, 'Where can I buy potions?').click();
  await window.getByText('Gil is typing…').waitFor();
  await button(window, 'Yes, please').waitFor();
  await button(window, 'Healing Potion').hover();
  await page.getByRole('tooltip').getByText('Healing Potion').waitFor();

  await window.getByRole('textbox').fill('where is Glass Sands <b>x</b>');
  await button(window, 'Send').click();
  await window.getByText('<b>x</b>').waitFor();
  await window.getByRole('textbox').fill('wo ist Hochmorgen');
  await button(window, 'Send').click();
  await button(window, 'Hochmorgen').click();
  realm.stage('speed 8');
  await arriveIn(page, 'Highmorn');
  expect(realm.errors).toEqual([]);
});
