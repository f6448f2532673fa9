import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../content/pack/test-support.ts';
import { runScript } from '../server/headless/script.ts';
import { checkScript, replyText } from './run.ts';

async function run(source, options = {}, onRecord = (_record) => {}) {
  const records = [];
  await runScript(options, { file: 'test', text: source }, (record) => {
    records.push(record);
    onRecord(record);
  });
  const replies = records.filter(({ type }) => type === 'REPLY');
  return {
    records,
    replies,
    errors: replies.flatMap(({ error }) => error ?? []),
    results: (start) => replies.filter(({ line }) => line.startsWith(start)).map(({ result }) => result),
  };
}

describe('staging', () => {
  it('spawns with the defaults or the keys, in any letter case', async () => {
    const { results, errors } = await run(`
      spawn human Ann
      SPAWN Bot McBo Faction=Dusk class=MAGE level=7 at=Free-City zen=55 sociability=0.5 loyalty=1 intent=rest for=2m
      spawn human Cy account=cy
      inspect ann
      inspect MCBO
      inspect Cy`);
    expect(errors).toEqual([]);
    expect(results('inspect')).toMatchObject([
      {
        name: 'Ann',
        faction: 'dawn',
        class: 'knight',
        level: 20,
        zen: 0,
        map: 'proving-ground',
        x: 16,
        y: 32,
        online: true,
      },
      {
        name: 'McBo',
        faction: 'dusk',
        class: 'mage',
        level: 7,
        zen: 55,
        map: 'free-city',
        intent: 'rest',
        party: null,
      },
      { name: 'Cy', online: false },
    ]);
  });

  it.each([
    ['online', ''],
    ['offline', 'logout Bo'],
  ])('places, gives, kills, revives and phases someone who is %s', async (_, preparation) => {
    const { results, errors } = await run(`
      spawn human Ann
      spawn human Bo
      ${preparation}
      place Bo dawn-capital/square
      inspect Bo
      place Bo near Ann 25
      inspect Bo
      place Bo proving-ground 5 6
      give Bo jewel-of-guardian 3
      kill Bo
      inspect Bo
      revive Bo
      phase Bo 2
      inspect 2`);
    expect(errors).toEqual([]);
    expect(results('inspect')).toMatchObject([
      { map: 'dawn-capital' },
      { map: 'proving-ground', x: 29, y: 32 },
      { x: 5, y: 6, alive: false, items: { 'jewel-of-guardian': 3 } },
      { name: 'Bo', alive: true, phase: 2 },
    ]);
  });

  it('refuses by name, and goes on', async () => {
    const refusals = {
      'spawn human ANN': 'name-taken',
      'spawn human 9lives': 'bad-name',
      'spawn human Bo level=86': 'out-of-range',
      'spawn human Bo class=bard': 'unknown-class',
      'inspect Nobody': 'unknown-character',
      'place Ann atlantis': 'unknown-place',
      'place Ann proving-ground 64 0': 'out-of-range',
      'give Ann unicorn 1': 'unknown-item',
      'login Ann': 'online',
      'as Ann /wave Nobody': 'no-target',
      'as Ann /walk 48 3': 'blocked',
      'as Cy /say hello': 'offline',
      'clientless why Ann': 'not-a-bot',
      'account create CY ********': 'account-taken',
      'account password Nobody ********': 'unknown-account',
      'help me': 'unknown-command',
    };
    const lines = [
      'spawn human Ann',
      'account create cy "a #1 secret"',
      'spawn human Cy account=cy',
      ...Object.keys(refusals),
    ];
    const { replies } = await run(lines.join('\n'));
    expect(replies.map(({ line }) => line)).toEqual(lines.with(1, 'account create cy ********'));
    expect(Object.fromEntries(replies.flatMap(({ line, error }) => (error ? [[line, error]] : [])))).toEqual(refusals);
  });
});

it('cuts no password short at a #', async () => {
  for (const line of ['account create dd abc #def', 'account password dd abc #def'])
    expect(() => checkScript('test', line)).toThrow(/PASSWORD: must be in double quotes if it has spaces(?!.*def)/);
  const lines = ['account create dd #def', 'account create ee abc # a friend', 'account create ff abc gm #boss'];
  expect(checkScript('test', lines.join('\n'))).toEqual([
    lines[0],
    'account create ee abc',
    'account create ff abc gm',
  ]);
});

describe('scripts', () => {
  it('print events and replies with their realm time, the same every time', async () => {
    const source = `# Two friends
      spawn human Ann
      spawn human Bo   # the other one
      account create ann secret
      as Ann /wave Bo
      as Ann /say "Hi", No#1 # aside
      wait 90s`;
    const { records, replies } = await run(source, { bots: 20 });
    expect(records).toContainEqual({ t: expect.any(Number), type: 'EMOTE', actor: 'Ann', target: 'Bo', emote: 'wave' });
    expect(records.find(({ type, actor }) => type === 'CHAT' && actor === 'Ann').text).toBe('"Hi", No#1');
    const gaps = replies.map(({ t }, index) => t - (replies[index - 1]?.t ?? 0));
    expect(gaps.pop()).toBeCloseTo(90);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
    expect((await run(source, { bots: 20 })).records).toEqual(records);
  });

  it('list every line that cannot be parsed', () => {
    const source =
      'inspect Ann\r\nfly Ann\n\ngive Ann bread\nspawn bot Bo mood=glad\nas Ann /walk 1 x\nwait soon\nclientless';
    expect(() => checkScript('day.txt', source)).toThrow(
      expect.objectContaining({
        problems: [
          [2, 'There is no command "fly"'],
          [4, 'COUNT: is missing. Usage: give WHO ITEM COUNT'],
          [5, 'key: must be one of faction,'],
          [6, 'Y: must be a whole number, not "x". Usage: /walk X Y'],
          [7, 'DURATION: must be a duration'],
          [8, 'Usage: clientless why WHO;'],
        ].map(([line, cause]) => ({ file: 'day.txt', line, field: '', message: expect.stringContaining(cause) })),
      }),
    );
  });

  it('restart with spawned humans where they stood, and day plans as they were', async () => {
    const { results, errors } = await run(`
      spawn human Ann
      spawn bot Bo
      spawn human Cy account=cy
      login Cy
      as Ann /walk 20 30
      wait 5s
      clientless adventure plan Bo
      restart
      clientless adventure plan Bo
      inspect Ann
      inspect Cy`);
    expect(errors).toEqual([]);
    expect(results('inspect')).toMatchObject([{ x: 20, y: 30, online: true }, { online: false }]);
    const [before, after] = results('clientless');
    expect(before).toMatchObject({ date: '2027-01-04' });
    expect(after).toEqual(before);
  });
});

describe('clientless', () => {
  it('sets a manual intent until its deadline, and says why', async () => {
    const { results, errors } = await run(`
      spawn bot Bo at=dawn-capital
      clientless adventure intent Bo TRAINING dawn-capital 60
      wait 10s
      clientless why Bo
      wait 60s
      clientless why Bo`);
    expect(errors).toEqual([]);
    expect(results('clientless why')).toMatchObject([
      { intent: 'training', place: 'dawn-capital', source: 'manual' },
      { source: 'plan' },
    ]);
  });

  it('reloads a good catalog, and keeps it when the next is bad', async () => {
    const data = folderWith({});
    const edits = {
      'wait 1s': 'entries: [{ id: drills, intent: training, weight: 1000000 }]',
      'wait 2s': 'weights: { drills: lots }',
    };
    const source =
      'wait 1s\nclientless adventure reload\nwait 2s\nclientless adventure reload\nspawn bot Bo\nclientless adventure plan Bo';
    const { replies } = await run(source, { data }, ({ line }) => {
      if (line in edits) writeFileSync(join(data, 'catalog.yaml'), edits[line]);
    });
    expect(replies[1].ok).toBe(true);
    expect(replies[3]).toMatchObject({
      error: 'bad-catalog',
      message: expect.stringContaining('catalog.yaml:1: weights.drills'),
    });
    expect(new Set(replies[5].result.blocks.map(({ intent }) => intent))).toEqual(new Set(['training']));
  });
});

it('explains its lines and the commands of players', async () => {
  const [all, one, typed] = (await run('help\nhelp Clientless Adventure\nhelp /')).replies.map(replyText);
  for (const usage of ['spawn human|bot NAME', 'account create NAME PASSWORD [gm]', 'restart'])
    expect(all).toContain(usage);
  expect(one).toContain('clientless adventure plan WHO');
  expect(one).not.toContain('clientless why');
  expect(typed).toContain('/walk X Y');
});

describe('parties and groups', () => {
  it('are formed, shown and left by lines, and outlast a restart', async () => {
    const { results, errors } = await run(`
      spawn human Ann
      spawn bot Bo sociability=1 loyalty=0.5 intent=training
      as Ann /invite Bo
      wait 5s
      as Ann /bots stay
      as Ann /afk
      restart
      wait 60s
      inspect Bo
      clientless interaction Bo
      clientless interaction Ann
      clientless interaction Bo leave
      wait 1s
      inspect Bo`);
    expect(errors).toEqual(['not-a-bot']);
    expect(results('inspect').map(({ party }) => party)).toEqual([
      { id: 1, leader: 'Ann', members: ['Ann', 'Bo'] },
      null,
    ]);
    const [interaction] = results('clientless interaction Bo');
    expect(interaction).toMatchObject({ leader: 'Ann', botLeads: false, order: 'stay', sociability: 1, loyalty: 0.5 });
    expect(interaction.leaderAfkSeconds).toBeCloseTo(60.5, 0);
  });

  it('are prepared, and completed by the group manager', async () => {
    const { results, errors } = await run(`
      spawn bot Bo sociability=0 at=free-city
      spawn bot Cy sociability=0 at=free-city class=priest
      clientless adventure prepare Bo instance free-city 29
      clientless adventure prepare Bo instance free-city 3600
      clientless adventure prepare Cy instance free-city
      clientless groupmanager preview
      clientless groupmanager run
      wait 10s
      clientless groupmanager status`);
    expect(errors).toEqual(['out-of-range']);
    expect(results('clientless groupmanager')).toMatchObject([
      { moves: [{ bot: 'Cy', from: null, to: 'Bo' }] },
      { moves: 1 },
      { totalMoves: 1, groups: [{ leader: 'Bo', members: 2, lacking: { tank: 0, healer: 0, damage: 3 } }] },
    ]);
  });
});

describe('guilds and the siege', () => {
  it('are staged, shown and played by lines', async () => {
    const { results, errors, records } = await run(`
      siege status
      spawn human Ann at=castle zen=10000000
      spawn human Bo account=bo
      spawn human Cy
      guild create "Grey Wolves" ann
      guild add "grey wolves" Bo assistant
      guild create Foxes Cy
      guild ally "Grey Wolves" Foxes
      siege owner "Grey Wolves"
      siege damage gate 5 1900000
      as Ann /castle buy gate 5
      as Cy /castle list gates
      siege side Foxes attack2
      siege state start
      restart
      siege status
      guild show "Grey Wolves"
      inspect Bo`);
    expect(errors).toEqual([]);
    const gate = {
      kind: 'gate',
      number: 1,
      alive: true,
      open: false,
      health: 1_900_000,
      maxHealth: 1_900_000,
      defense: 100,
      defenseLevel: 0,
      lifeLevel: 0,
      regenLevel: 0,
    };
    const [before, after] = results('siege status');
    expect(before).toMatchObject({ state: 'Ready', owner: null, machines: [], switches: [null, null] });
    expect(before.structures[0]).toEqual(gate);
    expect(after).toMatchObject({
      state: 'Start',
      owner: 'Grey Wolves',
      crown: { state: 'locked', holder: null, heldSeconds: 0 },
    });
    expect(results('as Cy')[0].structures).toHaveLength(6);
    expect(results('guild show')).toMatchObject([
      { alliance: ['Grey Wolves', 'Foxes'], members: [{ rank: 'master' }, { online: false }] },
    ]);
    expect(results('inspect')).toMatchObject([{ guild: { name: 'Grey Wolves', rank: 'assistant' }, side: 'Attack2' }]);
    expect(records.filter(({ type }) => /STRUCTURE_DESTROYED|SIEGE_STATE/.test(type))).toMatchObject([
      { kind: 'gate', number: 5 },
      { state: 'Start' },
    ]);
  });

  it('say why a line is refused', async () => {
    const { errors } = await run(`
      spawn human Ann
      guild create Wolves Nobody
      guild create W Ann
      guild add Wolves Ann
      siege owner Wolves
      siege damage gate 7 1
      siege damage gate 1 -1`);
    expect(errors).toEqual([
      'unknown-character',
      'bad-guild-name',
      'unknown-guild',
      'unknown-guild',
      'unknown-structure',
      'out-of-range',
    ]);
    expect(() => checkScript('test', 'siege state Soon')).toThrow('STATE: must be one of Idle1, RegisterGuild');
  });
});
