import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { MEGABYTE } from '../pack/files/read-bounded.ts';
import { NOT_TEXT, readText } from '../pack/files/read-text.ts';
import { describeReadError } from '../pack/files/read-yaml.ts';
import { describeIssues, quote } from '../pack/problems.ts';
import { fromXml } from './from-xml.ts';

const MOST_TILED_BYTES = 8 * MEGABYTE;

/** The map's name is added where it is caught. */
export class TiledFault extends Error {}

/** A map, a tileset or a template as Tiled saves it, in JSON or XML. */
export class TiledFile {
  readonly #path: string;
  /** By path, for a map and all that it names. Many objects may have one template. */
  readonly #contents: Map<string, unknown>;
  readonly #label: string;

  constructor(path: string, contents = new Map<string, unknown>(), label = '') {
    this.#path = path;
    this.#contents = contents;
    this.#label = label;
  }

  get pathsRead(): string[] {
    return [...this.#contents.keys()];
  }

  named(what: 'tileset' | 'template', source: string): TiledFile {
    const label = `${this.#label}its ${what} ${quote(source)}: `;
    return new TiledFile(resolve(dirname(this.#path), source), this.#contents, label);
  }

  parse<T>(schema: z.ZodType<T>): T {
    if (!this.#contents.has(this.#path)) this.#contents.set(this.#path, this.#read());
    const result = schema.safeParse(this.#contents.get(this.#path));
    if (!result.success) throw new TiledFault(this.#label + describeIssues(result.error)[0]);
    return result.data;
  }

  #read(): unknown {
    let text = '';
    try {
      text = readText(this.#path, MOST_TILED_BYTES);
      return text.trimStart().startsWith('<') ? fromXml(text) : JSON.parse(text);
    } catch (error) {
      const unparsed = NOT_TEXT[0].test(text) ? NOT_TEXT[1] : 'this is not a Tiled file in JSON or XML';
      const cause = error instanceof SyntaxError ? unparsed : describeReadError(error);
      throw new TiledFault(this.#label + cause);
    }
  }
}
