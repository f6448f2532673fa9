import { expect, it } from 'vitest';
import { SiegeScenario } from '../../siege/test-support.ts';

it("at most half of the bots' guilds join people's alliances, and the rest say no", () => {
  const play = new SiegeScenario();
  const names = ['Bears', 'Boars', 'Crows', 'Stags'];
  for (const name of names) play.enrol(name, play.bot(`${name}Lord`));
  const [lord, fox] = [play.lord(), play.member('Foxes', 'Fox')];
  for (const name of names) play.type(lord, `/guild ally ${name}`);
  play.wait(31);
  expect(play.engine.view(lord).guild).toMatchObject({ alliance: ['Keep', 'Bears', 'Boars'], offered: [] });
  play.type(fox, '/guild ally Stags');
  play.wait(31);
  expect(play.events('ALLIANCE_DECLINED').map(({ guild, ally }) => `${ally} to ${guild}`)).toEqual([
    'Crows to Keep',
    'Stags to Keep',
    'Stags to Foxes',
  ]);
});
