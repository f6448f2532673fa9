import { setFlagsFromString } from 'node:v8';

export const V8_FLAGS = [
  // By itself, V8 lets the heap grow fourfold between full collections.
  '--heap-growing-percent=60',
  // Some paths outlive a young collection, so V8 would put them all in the old heap, which is dear to clear.
  '--no-allocation-site-pretenuring',
  // A tick runs much code, and little of it often. Inlining more costs more to compile than it saves.
  '--max-inlined-bytecode-size=100',
  '--max-inlined-bytecode-size-cumulative=200',
];

/** They hold for the whole process, so only the command sets them, and never the library. */
export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}
