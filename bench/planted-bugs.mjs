// Plants one bug at a time in a copy of the sources, and fails unless the fault simulator finds each.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsdown';

const SEEDS = 30;
const BUGS = [
  {
    name: 'Goods that come with a refused command are not sent back',
    file: 'src/sim/realm/parcels.ts',
    right: 'if (goods) sendGoods(realm, from, goods, ticket, ruling);',
    wrong: 'if (goods) reply(realm.outbox, ticket, refused(ruling));',
    symptom: /lost without a recorded cause/,
  },
  {
    name: 'Someone who logs out in a dungeon stays listed in its copy',
    file: 'src/sim/realm/presence.ts',
    right: 'notify(realm.hooks.moving, realm, member, null);',
    wrong: '',
    symptom: /does not list those who are in it/,
  },
  {
    name: 'Closed gates do not block after a restart',
    file: 'src/features/siege/zone/hooks.ts',
    right: 'zone.map = terrainOf(zone.map, zone.castle);',
    wrong: '',
    symptom: /The ground at gate \d is open/,
  },
  {
    name: 'A defender who is kicked while offline wakes inside the castle',
    file: 'src/features/siege/zone/hooks.ts',
    right: 'else checkEntry(zone, character);',
    wrong: '',
    symptom: /got into the castle as .*, and is still there/,
  },
  {
    name: 'The loser of a duel can be killed at its last point of health',
    file: 'src/sim/zone/combat/sides.ts',
    right: 'if (immunity) return immunity;',
    wrong: '',
    symptom: /died of a duel/,
  },
  {
    name: 'Outsiders can strike a duellist',
    file: 'src/sim/zone/combat/sides.ts',
    right: 'if (separation && !areSparring(zone, attacker, target)) return separation;',
    wrong: '',
    symptom: /died of a duel|An outsider has helped or harmed/,
  },
];

const root = fileURLToPath(new URL('..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'muster-planted-'));
try {
  for (const path of ['src', 'bench/chaos.ts', 'package.json'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  for (const path of ['node_modules', 'packs']) symlinkSync(join(root, path), join(copy, path), 'junction');
  for (const { name, file, right, wrong, symptom } of BUGS) {
    const source = readFileSync(join(copy, file), 'utf8');
    if (!source.includes(right)) throw new Error(`${file} no longer has the line: ${right}`);
    writeFileSync(join(copy, file), source.replace(right, wrong));
    await build({ config: false, cwd: copy, entry: 'bench/chaos.ts', dts: false, logLevel: 'error' });
    writeFileSync(join(copy, file), source);
    const flags = ['--seeds', String(SEEDS), '--bail'];
    const { stdout, stderr } = spawnSync(process.execPath, [join(copy, 'dist/chaos.mjs'), ...flags], {
      encoding: 'utf8',
    });
    const isCaught = symptom.test(stdout);
    console.log(`${isCaught ? 'Caught' : 'MISSED'}: ${name}.\n  ${stdout.split('\n')[0] || stderr}`);
    if (!isCaught) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
