import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync } from 'node:fs';
import { messageOf } from '../kernel/errors.ts';
import { OptionError } from '../server/options.ts';

const CHUNK_LENGTH = 65_536;

/** Writes JSON Lines in chunks. The run waits for the disk, so a slow one does not fill the memory. */
export class EventFile {
  readonly #descriptor: number;
  #unwritten = '';
  #begun = false;

  constructor(file: string) {
    try {
      this.#descriptor = openSync(file, 'a');
    } catch (error) {
      throw new OptionError(`--events: cannot write to ${file}: ${messageOf(error)}`);
    }
  }

  /** Empties the file, once. A run that never begins leaves it as it was. */
  begin(): void {
    if (!this.#begun && fstatSync(this.#descriptor).isFile()) ftruncateSync(this.#descriptor);
    this.#begun = true;
  }

  write(event: object): void {
    this.begin();
    this.#unwritten += `${JSON.stringify(event)}\n`;
    if (this.#unwritten.length >= CHUNK_LENGTH) this.#flush();
  }

  close(): void {
    this.#flush();
    closeSync(this.#descriptor);
  }

  #flush(): void {
    appendFileSync(this.#descriptor, this.#unwritten);
    this.#unwritten = '';
  }
}
