import { useEffect, useState } from 'preact/hooks';

/** Longer than the slowest double click. */
const SECOND_LOOK_MS = 1000;

/** Whether `shown` has stayed the same for a moment, so that a click cannot have been meant for what was there before. */
export function useSteady(shown: string, before: string = shown): boolean {
  const [studied, setStudied] = useState(before);
  useEffect(() => {
    const timer = setTimeout(() => setStudied(shown), SECOND_LOOK_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return studied === shown;
}
