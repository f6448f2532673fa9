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

function patchForList(before: readonly unknown[], now: readonly unknown[]): Patch | undefined {
  if (before.length !== now.length) return [now];
  let patch: Record<string, Patch> | undefined;
  for (let at = 0; at < now.length; at++) {
    const change = patchBetween(before[at], now[at]);
    if (change !== undefined) patch = Object.assign(patch ?? {}, { [at]: change });
  }
  return patch;
}

/** `for…in` is used because V8 reads fields fastest that way. */
function patchForFields(before: Composite, now: Composite): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  let surplus = 0;
  for (const _ in before) surplus++;
  for (const key in now) {
    surplus--;
    const was = before[key];
    if (was === undefined) return [now];
    const change = was === now[key] ? undefined : patchBetween(was, now[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  return surplus === 0 ? patch : [now];
}

/** Undefined if they are alike. */
export function patchBetween(before: unknown, now: unknown): Patch | undefined {
  if (before === now) return undefined;
  if (Array.isArray(before) || Array.isArray(now))
    return Array.isArray(before) && Array.isArray(now) ? patchForList(before, now) : replacement(now);
  return isComposite(before) && isComposite(now) ? patchForFields(before, now) : replacement(now);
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
