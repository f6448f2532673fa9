import { closest, distance } from 'fastest-levenshtein';

/** Up to this many are listed when none is near. */
const MOST_CHOICES = 20;
const LONGEST_COMPARED = 80;

const folded = (word: string): string => word.slice(0, LONGEST_COMPARED).toLowerCase().replace(/[-_ ]/g, '');

/** The choice that was probably meant. */
export function nearestTo(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const [typed, known] = [folded(word), choices.map(folded)];
  const nearest = closest(typed, known);
  return distance(typed, nearest) <= Math.ceil(typed.length / 3) ? choices[known.indexOf(nearest)] : undefined;
}

/** To be put after a complaint about the word. Empty if there is nothing to suggest. */
export function adviceOn(word: string, choices: readonly string[]): string {
  const nearest = nearestTo(word, choices);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  return choices.length > 0 && choices.length <= MOST_CHOICES ? `; choose from ${choices.join(', ')}` : '';
}
