// The difference between two values of plain data.

/** A list of one holds the new value. An object holds patches for some fields, or for some places of a list. */
export type Patch = string | number | boolean | null | [unknown] | { [key: string]: Patch };

type Composite = Record<string, unknown>;

function isComposite(value: unknown): value is Composite {
  return typeof value === 'object' && value !== null;
}

function replacement(value: unknown): Patch {
  const isPlain = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isPlain || value === null ? value : [value];
}

/** Undefined if they are alike. */
export function patchBetween(before: unknown, now: unknown): Patch | undefined {
  if (before === now) return undefined;
  if (!isComposite(before) || !isComposite(now) || Array.isArray(before) !== Array.isArray(now))
    return replacement(now);
  const keys = Object.keys(now);
  if (keys.length !== Object.keys(before).length) return [now];
  let patch: Record<string, Patch> | undefined;
  for (const key of keys) {
    const [was, is] = [before[key], now[key]];
    if (was === is && is !== undefined) continue;
    if (!(key in before)) return [now];
    const change = patchBetween(was, is);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  return patch;
}

/** Leaves `before` as it is. The patch must have been made for it. */
export function patched<T>(before: T, patch: Patch): T;
export function patched(before: unknown, patch: Patch): unknown {
  if (typeof patch !== 'object' || patch === null) return patch;
  if (Array.isArray(patch)) return patch[0];
  if (!isComposite(before)) throw new Error('A patch names a field of something that has none.');
  const changes = Object.entries(patch).map(([key, change]) => [key, patched(before[key], change)]);
  return Object.assign(Array.isArray(before) ? [...before] : { ...before }, Object.fromEntries(changes));
}
