import type { Input } from '../../protocol/inputs.ts';

/** Enough for the logins and logouts that an input sets off. */
const SETTLING_TICKS = 5;

/** Submits the inputs, and steps until they have had their full effect. */
export function applyInputs(
  realm: { submit(input: Input): unknown },
  inputs: readonly Input[],
  step: () => void,
): void {
  for (const input of inputs) realm.submit(input);
  for (let tick = 0; inputs.length > 0 && tick < SETTLING_TICKS; tick++) step();
}
