// An entry in words. The chronicle and the bots that tell of it use the same lines.
import type { Content } from '../../content/content.ts';
import type { StockLine } from '../../protocol/commands.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { renderLine, variantsOf } from '../../rules/speech.ts';
import type { ChronicleEntry } from './protocol.ts';

export function lineOfEntry({ lines }: Content, { id, kind, values }: ChronicleEntry): StockLine {
  const key = `story.${kind}`;
  return { key, variant: id % variantsOf(lines, key), values: { ...values } };
}

export function wordingOfEntry(content: Content, entry: ChronicleEntry): Wording {
  const line = lineOfEntry(content, entry);
  return { en: renderLine(content, 'en', line) ?? '', de: renderLine(content, 'de', line) ?? '' };
}
