// Names that could pass for another, or for the realm's staff, by Unicode's table of confusable characters.
import unhomoglyph from 'unhomoglyph';
import { composed } from '../kernel/names.ts';
import type { Refusal } from '../protocol/refusals.ts';

const STAFF = [
  ...['Admin', 'Administrator', 'GM', 'Gamemaster', 'Moderator', 'Operator', 'Staff', 'Support'],
  ...['System', 'Server', 'Console', 'Spielleiter', 'Spielleitung', 'Betreiber'],
];
/** As in `GMAlice` and `Admin Team`. */
const STAFF_TITLE = /^(GM(?=[A-Z][a-z])|(GM|Admin)(?= )|Admin(?=[A-Z]))/;
/** An accent is easily missed, but an umlaut makes another letter. */
const ACCENTS = /(?<![aouAOU])\u0308|[\u0300-\u0307\u0309-\u036f]/g;

/** The table is searched slowly, and names have few letters. */
const shapes = new Map<string, string>();

function shapeOfLetter(letter: string): string {
  const shape =
    shapes.get(letter) ?? composed(unhomoglyph(letter.normalize('NFD')).normalize('NFD').replace(ACCENTS, '').trim());
  shapes.set(letter, shape);
  return shape;
}

function shapeOf(name: string): string {
  return [...name].map(shapeOfLetter).join('');
}

/** Names that look alike have the same key, and so do a few that do not, such as `Lia` and `Ila`. */
export function lookalikeKey(name: string): string {
  return shapeOf(shapeOf(name).toLowerCase()).replaceAll('i', 'l');
}

/** A name is the same in any letter case, so `ALlCE` passes for `Alice`. */
export function looksLike(name: string, other: string): boolean {
  const shape = shapeOf(name);
  if (shapeOf(shape.toLowerCase()) === shapeOf(shapeOf(other).toLowerCase())) return true;
  return [other.toUpperCase(), other.toLowerCase()].some((form) => shapeOf(form) === shape);
}

function passesForStaff(name: string): boolean {
  const keys = [name, name.replace(/\d+$/, '')].map(lookalikeKey);
  return STAFF_TITLE.test(name) || STAFF.some((title) => keys.includes(lookalikeKey(title)));
}

/** For a name that a player has chosen. */
export function refusalForChosenName(name: string, others: readonly string[]): Refusal | null {
  if (passesForStaff(name)) return 'name-reserved';
  return others.some((other) => looksLike(name, other)) ? 'name-too-similar' : null;
}
