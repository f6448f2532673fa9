// A simple window that the server describes as data, and the browser draws.
import { z } from 'zod';
import type { Language } from '../content/schema/common.ts';
import { MAX_CHAT_LENGTH } from './fields.ts';

const text = z.union([
  z.string().max(500),
  z.strictObject({ en: z.string().max(500), de: z.string().max(500).optional() }),
]);
const cell = z.union([text, z.number()]);

/** Always shown as text, never as markup. Without `de`, German readers get `en`. */
export type PluginText = string | { en: string; de?: string };

export type WindowBlock =
  | { heading: PluginText }
  | { text: PluginText }
  /** A bar that is `value` out of `of` full. */
  | { progress: { label: PluginText; value: number; of: number } }
  | { table: { columns: PluginText[]; rows: (PluginText | number)[][] } }
  /** A button sends its `command`, such as `/contest join`, as if the player had typed it. */
  | { buttons: { label: PluginText; command: string; disabled?: boolean }[] };

export const textSchema: z.ZodType<PluginText> = text;

export const windowBlocksSchema: z.ZodType<WindowBlock[]> = z
  .array(
    z.union(
      [
        z.strictObject({ heading: text }),
        z.strictObject({ text }),
        z.strictObject({ progress: z.strictObject({ label: text, value: z.number(), of: z.number().positive() }) }),
        z.strictObject({
          table: z.strictObject({ columns: z.array(text).max(8), rows: z.array(z.array(cell).max(8)).max(100) }),
        }),
        z.strictObject({
          buttons: z
            .array(
              z.strictObject({
                label: text,
                command: z.string().startsWith('/').max(MAX_CHAT_LENGTH),
                disabled: z.boolean().optional(),
              }),
            )
            .max(12),
        }),
      ],
      'must be one heading, text, progress, table or buttons, with all its fields',
    ),
  )
  .max(50);

export interface WindowView {
  /** The plug-in's name, a colon, and the name of its view. */
  id: string;
  title: PluginText;
  blocks: WindowBlock[];
}

export function inLanguage(words: PluginText, language: Language): string {
  return typeof words === 'string' ? words : (words[language] ?? words.en);
}
