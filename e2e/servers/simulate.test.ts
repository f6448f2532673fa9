import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { Muster, muster } from '../cli-support.ts';
import { jsonLines, query, report, tinyPack } from '../headless-support.ts';

describe('simulate', () => {
  const realm = ['--bots', '60', '--from', '2027-01-04T19:58Z'];

  it('reports what the events show', async () => {
    const file = join(folderWith({ 'events.jsonl': 'An earlier run' }), 'events.jsonl');
    await muster('simulate', '--for', '5m', '--events', file, '--config', 'no-such.yaml');
    expect(readFileSync(file, 'utf8')).toBe('An earlier run');
    const { status, stdout, stderr } = await muster('simulate', ...realm, '--for', '5m', '--json', '--events', file);
    expect(status).toBe(0);
    expect(stderr).toContain('100%');
    const { activity, cost, ...rest } = JSON.parse(stdout);
    const events = jsonLines(readFileSync(file, 'utf8'));
    const count = (wanted) => events.filter(({ type }) => type === wanted).length;
    expect(rest).toMatchObject({ seed: 1, bots: 60, simulatedSeconds: 300, violations: [] });
    expect(activity).toMatchObject({ kills: count('KILL'), deaths: count('DEATH'), trips: count('MAP_CHANGED') });
    for (const figure of [activity.kills, activity.trips, cost.cpuMicrosPerBotSecond, cost.rssMb])
      expect(figure).toBeGreaterThan(0);
    expect(Object.values(activity.shareByIntent).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  });

  it('ends in the same state in one piece, in two, or scrambled, and in another from another seed', async () => {
    const data = folderWith({});
    const [whole, scrambled, other] = await Promise.all([
      report(...realm, '--for', '4m'),
      report(...realm, '--for', '4m', '--scramble'),
      report(...realm, '--for', '4m', '--seed', '2'),
      report(...realm, '--for', '100s', '--data', data),
    ]);
    const continued = await report(...realm, '--for', '140s', '--data', data, '--seed', '9');
    expect(continued).toMatchObject({ seed: 1, stateHash: whole.stateHash });
    expect(scrambled.stateHash).toBe(whole.stateHash);
    expect(other.stateHash).not.toBe(whole.stateHash);
  });

  it('logs surplus bots out of a stored realm, and deletes none', async () => {
    const data = folderWith({});
    await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '10');
    expect((await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '4')).bots).toBe(4);
    expect((await report(...tinyPack(), '--for', '2s', '--data', data)).bots).toBe(4);
    expect(query(data, 'select count(*) from characters')).toBe(10);
    expect((await report(...tinyPack(), '--for', '2s', '--data', data, '--bots', '12')).bots).toBe(12);
  });

  it('fails when it finds violations, and still prints its report', async () => {
    const auditor = "export default { name: 'auditor', invariants: () => ['A Zen is missing.'] };";
    const plugin = join(folderWith({ 'auditor.mjs': auditor }), 'auditor.mjs');
    const run = (...more) => muster('simulate', '--bots', '20', '--for', '1m', '--plugin', plugin, ...more);
    const [json, text] = await Promise.all([run('--json'), run()]);
    const { violations } = JSON.parse(json.stdout);
    expect(violations).toEqual([expect.stringMatching(/zen/i)]);
    for (const { status, stderr } of [json, text])
      expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(violations[0]) });
    expect(text.stdout).toMatch(/1 violations.*State hash/s);
  });

  it('saves and reports what it has done when it is interrupted', async () => {
    const data = folderWith({});
    const file = join(data, 'events.jsonl');
    const run = new Muster('simulate', '--bots', '60', '--for', '300d', '--json', '--data', data, '--events', file);
    await expect.poll(() => statSync(file).size, { timeout: 40_000 }).toBeGreaterThan(0);
    const { status, stdout } = await run.stop('SIGINT');
    expect(status).toBe(1);
    expect(query(data, 'select max(tick) from snapshot')).toBe(JSON.parse(stdout).simulatedSeconds * 10);
  });
});
