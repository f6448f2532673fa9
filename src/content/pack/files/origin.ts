import type { z } from 'zod';
import { type FieldPath, faultsOf, fieldName, type Problem, quote, TELLING } from '../problems.ts';
import { nearestTo } from '../suggestion.ts';

export interface SourceFile {
  name: string;
  /** The line of that value or, if it is absent, of the nearest value around it. */
  lineOf(path: FieldPath): number;
  /** Where its problems are collected. */
  problems: Problem[];
}

/** A checked value that remembers where it was written. */
export interface Located<T> {
  value: T;
  origin: Origin;
}

function isCollection(data: unknown): data is Record<PropertyKey, unknown> {
  return typeof data === 'object' && data !== null;
}

function overlaid(base: unknown, top: unknown): unknown {
  if (!isCollection(base) || !isCollection(top) || Array.isArray(base) || Array.isArray(top)) return top;
  const changes = Object.entries(top).map(([key, value]) => [key, overlaid(base[key], value)]);
  return Object.fromEntries([...Object.entries(base), ...changes]);
}

function adviceOnValue(value: unknown, complaint: string): string {
  if (typeof value !== 'string') return '';
  if (complaint.endsWith('true or false')) return /^(true|false)$/i.test(value) ? ', without quotes' : '';
  if (complaint.endsWith('number')) {
    if (/^-?\d+(\.\d+)?$/.test(value)) return ', without quotes';
    return /^-?\d[\d,._' \u00A0\u202F]*$/.test(value)
      ? `, in digits with at most a point; ${quote(value)} has a separator`
      : '';
  }
  const choices = complaint.startsWith('must be one of') ? (complaint.match(/(?<=["'])[\w-]+(?=["'])/g) ?? []) : [];
  const nearest = nearestTo(value, choices);
  return nearest === undefined ? '' : `; did you mean "${nearest}"?`;
}

/** A value as it was written in a file. Problems reported to it get their line and field. */
export class Origin {
  readonly data: unknown;
  private readonly file: SourceFile;
  private readonly path: FieldPath;
  /** The path as a reader sees it, with entries of a table called by their ids. */
  private readonly shownPath: FieldPath;

  constructor(file: SourceFile, data: unknown, path: FieldPath = [], shownPath: FieldPath = path) {
    this.file = file;
    this.data = data;
    this.path = path;
    this.shownPath = shownPath;
  }

  get fileName(): string {
    return this.file.name;
  }

  /** As in `items.yaml:12`. */
  get position(): string {
    return `${this.file.name}:${this.file.lineOf(this.path)}`;
  }

  at(...steps: FieldPath): Origin {
    const data = steps.reduce<unknown>((outer, step) => (isCollection(outer) ? outer[step] : undefined), this.data);
    return new Origin(this.file, data, [...this.path, ...steps], [...this.shownPath, ...steps]);
  }

  named(name: string): Origin {
    return new Origin(this.file, this.data, this.path, [name]);
  }

  /** Its mappings laid over those of `base`, key by key. Lists and plain values replace. */
  over(base: Origin): Origin {
    return new Origin(this.file, overlaid(base.data, this.data), this.path, this.shownPath);
  }

  /** The entries of a list, or the values of a mapping. */
  children(): Origin[] {
    if (Array.isArray(this.data)) return this.data.map((_, index) => this.at(index));
    return isCollection(this.data) ? Object.keys(this.data).map((key) => this.at(key)) : [];
  }

  /** The first place inside it that refers to this id, as a key or as a value. */
  findReference(id: string): Origin | null {
    const key = this.path.at(-1);
    if (key === id || (this.data === id && key !== 'id')) return this;
    for (const child of this.children()) {
      const found = child.findReference(id);
      if (found) return found;
    }
    return null;
  }

  report(message: string): void {
    const { file } = this;
    file.problems.push({ file: file.name, line: file.lineOf(this.path), field: fieldName(this.shownPath), message });
  }

  /** Null, with every fault reported, if the schema rejects it. */
  parse<T>(schema: z.ZodType<T>): Located<T> | null {
    const result = schema.safeParse(this.data, TELLING);
    if (result.success) return { value: result.data, origin: this };
    for (const { path, message } of faultsOf(result.error)) {
      const field = this.at(...path);
      field.report(message + adviceOnValue(field.data, message));
    }
    return null;
  }
}
