// What the benchmarks share. Each measured thing runs in a process of its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = mkdtempSync(join(tmpdir(), 'muster-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'realm-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export const settingsFile = (settings) => join(folderWith({ 'settings.yaml': settings }), 'settings.yaml');

function output(script, args, input) {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 29, stdio: ['pipe', 'pipe', 'ignore'] };
  return execFileSync(
    process.execPath,
    [fileURLToPath(new URL(script, import.meta.url)), ...args.map(String)],
    options,
  );
}

const COMMAND = '../dist/muster.js';
export const MUSTER = fileURLToPath(new URL(COMMAND, import.meta.url));
export const muster = (args, input) => output(COMMAND, args, input);
export const floor = () => JSON.parse(output('floor.mjs', [])).cpuMicrosPerBotSecond;

/** A run with violations fails, but has a report, and the other parts are still worth measuring. */
export function simulate(...args) {
  try {
    return JSON.parse(muster(['simulate', '--json', ...args]));
  } catch (error) {
    const report = error.status === 1 && error.stdout ? JSON.parse(error.stdout) : null;
    if (!report?.violations.length) throw error;
    expect(false, `no violations, but: ${report.violations[0]}`);
    return report;
  }
}

export function expect(holds, complaint) {
  if (holds) return;
  console.log(`  MISSED: ${complaint}`);
  process.exitCode = 1;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function ticksText({ p50, p99, max }) {
  return `median ${p50.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, longest ${max.toFixed(0)} ms`;
}

/** Runs the parts that the command line names, or else the usual ones. */
export async function runParts(parts, usual = Object.keys(parts)) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`There is no part "${unknown}"; choose from ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  for (const name of names) await parts[name]();
}
