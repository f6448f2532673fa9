import { expect, it } from 'vitest';
import { Scenario } from '../test-support.ts';

it('changes nothing by looking, and counts the Zen that everyone holds', () => {
  const [watched, unwatched] = [new Scenario({ bots: 12 }), new Scenario({ bots: 12 })];
  const { engine } = watched;
  for (let look = 0; look < 4; look++) {
    for (const realm of [watched, unwatched]) realm.wait(2);
    for (const { id, name } of engine.reports.characters('bot').characters) {
      expect(engine.reports.dossier(name).mind.day).toHaveLength(24);
      engine.reports.zone(engine.reports.whereIs(id), id);
    }
    engine.reports.visits();
    engine.reports.parties();
    engine.managerPreview();
  }
  expect(engine.hash()).toBe(unwatched.engine.hash());
  const purses = engine.residents().reduce((sum, { id }) => sum + engine.inspect(id).zen, 0);
  expect(engine.reports.money().purses).toBe(purses);
});

it("shows the crossings between a bot and its place, and the bot on its zone's map", () => {
  const realm = new Scenario();
  const who = realm.bot('Rover', { at: 'dawn-capital' });
  const place = [...realm.engine.content.maps.values()].find(({ kind }) => kind === 'castle').id;
  realm.send({ type: 'intent', who, intent: 'leisure', place, seconds: 600 });
  const { reports: survey } = realm.engine;
  expect(survey.dossier('rover').mind.route.at(-1).map).toBe(place);
  expect(survey.zone('dawn-capital').figures).toContainEqual(expect.objectContaining({ name: 'Rover', bot: true }));
  expect([survey.zone('nowhere'), survey.dossier('Nobody')]).toEqual([null, null]);
});
