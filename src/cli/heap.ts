import { setFlagsFromString } from 'node:v8';

const SMALL_REALM_BYTES = 300 * 2 ** 20;
const LOOKS_EVERY_MS = 1000;

/**
 * V8 lets the heap grow fourfold between full collections. In a small realm twofold takes a fifth less memory, and no
 * more time. In a large one each collection slows several ticks, so there V8 has its way.
 */
export function keepHeapSmallWhileCheap(): void {
  setFlagsFromString('--heap-growing-percent=100');
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() < SMALL_REALM_BYTES) return;
    setFlagsFromString('--heap-growing-percent=0');
    clearInterval(watch);
  }, LOOKS_EVERY_MS).unref();
}
