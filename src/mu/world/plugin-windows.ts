import type { Language } from '../../content/schema/common.ts';
import { inLanguage, type PluginText, type WindowBlock, type WindowView } from '../../protocol/windows.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

/** A client's log shows only a few lines, and a longer window would push its own title out. */
const MOST_LINES = 12;

function linesOf(block: WindowBlock, language: Language): string[] {
  const text = (cell: PluginText | number): string =>
    typeof cell === 'number' ? String(cell) : inLanguage(cell, language);
  if ('heading' in block) return [text(block.heading)];
  if ('text' in block) return text(block.text).split('\n');
  if ('progress' in block) return [`${text(block.progress.label)}: ${block.progress.value}/${block.progress.of}`];
  if ('table' in block) return [block.table.columns, ...block.table.rows].map((row) => row.map(text).join(' | '));
  return block.buttons.filter(({ disabled }) => !disabled).map(({ label, command }) => `${text(label)}: ${command}`);
}

function textOf({ title, blocks }: WindowView, language: Language): string {
  const lines = blocks.flatMap((block) => linesOf(block, language));
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '...'] : lines;
  return [`[${inLanguage(title, language)}]`, ...shown].join('\n');
}

/** A client cannot draw a plug-in's window, so it gets the text once, when the window is opened. */
export function pluginWindows(world: WorldContext): Translator {
  return {
    handlers: [],
    show({ view, events }) {
      for (const event of events) {
        const opened = event.type === 'WINDOW_OPENED' && view.windows.find(({ id }) => id === event.window);
        if (opened) world.notice(textOf(opened, world.activePlayer.language));
      }
    },
  };
}
