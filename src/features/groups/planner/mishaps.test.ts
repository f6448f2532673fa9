import { describe, expect, it } from 'vitest';
import { FIVE, NO_RECRUITING, Scenario } from '../../../game/test-support.ts';

const isInside = (play, id) => play.zoneOf(id)?.includes('#');
const queued = (play) => play.engine.snapshot().realm.queue.map(({ leader }) => leader);

/** A complete party, half a minute before its hour. */
function prepared(casting = {}) {
  const play = new Scenario({ settings: NO_RECRUITING });
  const bots = play.company('Bo', FIVE, { level: 62, zen: 500, ...casting });
  play.prepare(bots, 'instance', 30);
  play.party(...bots);
  return { play, bots };
}

describe('a group that waits for the browser', () => {
  it('keeps its last seat for the healer after a manual preparation', () => {
    const play = new Scenario();
    const bots = play.company('Bo', ['knight', 'mage', 'mage', 'ranger', 'ranger']);
    play.prepare(bots, 'instance', 30);
    play.party(...bots.slice(0, 4));
    play.wait(300);
    expect(play.groupOf(bots[0])).toHaveLength(4);
    const [healer] = play.company('Cy', ['priest']);
    play.prepare([healer], 'instance', 1);
    play.until(() => isInside(play, healer));
    expect(play.groupOf(healer)).toEqual(['Bo0', 'Bo1', 'Bo2', 'Bo3', 'Cy0']);
  });

  it('takes any role if it was ordered with no preparation, and hunts after ten minutes', () => {
    const play = new Scenario();
    const bots = play.company('Bo', Array(5).fill('knight'), { intent: 'rest' });
    play.party(bots[0], bots[1]);
    for (const who of bots) play.send({ type: 'intent', who, intent: 'instance', place: 'undertow', seconds: 900 });
    play.wait(590);
    expect(play.groupOf(bots[0]).length).toBeGreaterThan(2);
    expect(queued(play).map((leader) => play.groupOf(leader))).toContainEqual(play.groupOf(bots[0]));
    play.wait(30);
    expect([queued(play), play.engine.inspect(bots[0]).intent]).toEqual([[], 'adventure']);
  });

  it('is one that is complete, and has no road to its dungeon', () => {
    const { play, bots } = prepared({ at: 'proving-ground' });
    play.until(() => bots.every((id) => isInside(play, id)), 45);
    expect(play.events('BOT_STUCK')).toEqual([]);
  });

  it('hunts where it is if no road leads elsewhere', () => {
    const play = new Scenario({ settings: { bots: { groups: { queueSeconds: 10 } } } });
    const bo = play.bot('Bo');
    play.prepare([bo], 'instance', 1);
    play.wait(20);
    expect(play.engine.why(bo)).toMatchObject({ intent: 'adventure', place: 'proving-ground' });
  });
});

describe('a broken group', () => {
  it('does not let a leader whom it left on the march walk in alone', () => {
    const { play, bots } = prepared();
    play.wait(40);
    for (const who of bots.slice(1)) play.send({ type: 'logout', who });
    for (const name of ['Bo1', 'Bo2', 'Bo3', 'Bo4']) play.as(bots[0], { type: 'kick', name });
    play.wait(480);
    expect([play.events('INSTANCE_ENTERED'), queued(play)]).toEqual([[], [bots[0]]]);
  });

  it('does not set out while its leader is offline', () => {
    const { play, bots } = prepared();
    play.send({ type: 'logout', who: bots[0] });
    play.wait(480);
    expect(play.events('MAP_CHANGED')).toEqual([]);
  });

  it('waits for the browser while a member is offline, and is given another', () => {
    const { play, bots } = prepared();
    play.send({ type: 'logout', who: bots[1] });
    play.wait(80);
    expect([play.events('INSTANCE_ENTERED'), queued(play)]).toEqual([[], [bots[0]]]);
    const [healer] = play.company('Cy', ['priest'], { level: 62 });
    play.prepare([healer], 'instance', 1);
    play.until(() => isInside(play, healer), 30);
    expect(play.groupOf(healer)).toEqual(['Bo0', 'Bo2', 'Bo3', 'Bo4', 'Cy0']);
  });

  it('that has given up goes hunting when it parts, and nobody goes in again', () => {
    const play = new Scenario({ settings: { ...NO_RECRUITING, instances: { wipesToGiveUp: 1 } } });
    const bots = play.company('Bo', FIVE);
    // Each has its own deadline.
    for (const who of bots) play.prepare([who], 'instance', 30);
    play.party(...bots);
    play.until(() => bots.every((id) => isInside(play, id)), 480);
    for (const who of bots) play.stage(who, { type: 'kill' });
    play.until(() => play.events('INSTANCE_LEFT').length === 5);
    for (const who of bots.slice(1)) play.as(who, { type: 'leave' });
    play.wait(120);
    expect(play.events('INSTANCE_ENTERED')).toHaveLength(5);
    expect(bots.map((id) => play.engine.inspect(id).intent)).toEqual(Array(5).fill('adventure'));
  });
});
