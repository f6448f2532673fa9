import { distance } from 'fastest-levenshtein';

/** Up to this many are listed when none is near. */
const MOST_CHOICES = 20;
const LONGEST_COMPARED = 80;
/** In a shorter word, one slip makes a different word. */
const SHORTEST_WITH_A_SLIP = 3;
const LETTERS_PER_FURTHER_SLIP = 8;

/** Letter case, separators and the plural are what people misremember, so they do not count as slips. */
function folded(word: string): string {
  const letters = word.slice(0, LONGEST_COMPARED).toLowerCase().replace(/[-_ ]/g, '');
  return letters.replace(/ies$/, 'y').replace(/(?<=ss)es$|(?<!s)s$/, '');
}

const sorted = (word: string): string => [...word].sort().join('');

/** A slip is a letter that is wrong, missing, extra or out of place. Edit distance counts the last kind twice. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  return edits === 2 && sorted(one) === sorted(other) ? 1 : edits;
}

function slipsAllowed(letters: number): number {
  return letters < SHORTEST_WITH_A_SLIP ? 0 : 1 + Math.floor(letters / LETTERS_PER_FURTHER_SLIP);
}

/** The choice of which the word is a near miss, if there is one. */
export function nearestTo(word: string, choices: readonly string[]): string | undefined {
  const typed = folded(word);
  let nearest: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const known = folded(choice);
    const slips = slipsBetween(typed, known);
    if (slips < fewest && slips <= slipsAllowed(Math.min(typed.length, known.length)))
      [nearest, fewest] = [choice, slips];
  }
  return nearest;
}

/** To be put after a complaint about the word. Empty if there is nothing to suggest. */
export function adviceOn(word: string, choices: readonly string[]): string {
  const nearest = nearestTo(word, choices);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  return choices.length > 0 && choices.length <= MOST_CHOICES ? `; choose from ${choices.join(', ')}` : '';
}

/** The folder, which may be empty, and the name without its ending. */
function partsOf(path: string): { folder: string; stem: string } {
  const slash = path.lastIndexOf('/');
  return { folder: path.slice(0, Math.max(slash, 0)), stem: path.slice(slash + 1).replace(/\.ya?ml(\.txt)?$/i, '') };
}

/**
 * The YAML file of which this path is a near miss. A known name may be `*`, for any.
 * Folders and names are compared apart and without the ending, since what they share would make all look alike.
 */
export function nearestFileTo(path: string, known: readonly string[]): string | undefined {
  const typed = partsOf(path);
  const files = known.map(partsOf);
  const folders = files.map((file) => file.folder);
  const folder = nearestTo(typed.folder, folders);
  const stems = files.filter((file) => file.folder === folder).map((file) => file.stem);
  // `lines.yaml` is meant for the folder `lines`, and is no slip for `links.yaml`.
  if (folder === '' && folders.includes(typed.stem) && !stems.includes(typed.stem)) return undefined;
  const stem = stems.includes('*') ? typed.stem.toLowerCase() : nearestTo(typed.stem, stems);
  return stem === undefined ? undefined : `${folder ? `${folder}/` : ''}${stem}.yaml`;
}
