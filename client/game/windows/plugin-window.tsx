import type { JSX } from 'preact';
import type { PluginText, WindowBlock } from '../../../src/protocol/windows.ts';
import { inLanguage } from '../../../src/protocol/windows.ts';
import type { CommandSender } from '../actions/command-sender.ts';
import type { Game } from '../game.ts';
import { decimal } from '../text/formats.ts';
import { language } from '../text/language.ts';
import { Meter } from '../widgets/meter.tsx';
import { Window } from '../widgets/window.tsx';

const shown = (text: PluginText): string => inLanguage(text, language.value);

function Table({ columns, rows }: Extract<WindowBlock, { table: unknown }>['table']): JSX.Element {
  // A heading stands over its numbers, on the right.
  const alignOf = (cell: unknown): string => (typeof cell === 'number' ? 'number' : '');
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" class={alignOf(rows[0]?.[index])}>
                {shown(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {row.map((cell, index) => (
                <td key={index} class={alignOf(cell)}>
                  {typeof cell === 'number' ? decimal(cell) : shown(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Block({ block, commands }: { block: WindowBlock; commands: CommandSender }): JSX.Element {
  if ('heading' in block) return <h3>{shown(block.heading)}</h3>;
  if ('text' in block) return <p class="text">{shown(block.text)}</p>;
  if ('table' in block) return <Table {...block.table} />;
  if ('progress' in block) {
    const { label, value, of } = block.progress;
    return (
      <div>
        <small>{shown(label)}</small>
        <Meter
          kind="task"
          label={shown(label)}
          value={value}
          most={of}
          caption={`${decimal(value)} / ${decimal(of)}`}
        />
      </div>
    );
  }
  return (
    <p class="actions">
      {block.buttons.map(({ label, command, disabled }, index) => (
        // A button whose command changes is a new one, so that a double click cannot send both.
        <button
          key={`${index} ${command}`}
          type="button"
          disabled={disabled}
          onClick={() => void commands.press(command)}
        >
          {shown(label)}
        </button>
      ))}
    </p>
  );
}

/** A window that a plug-in describes as data. */
export function PluginWindow({
  world,
  windows,
  commands,
  onClose,
}: Game & { onClose: () => void }): JSX.Element | null {
  const view = world.board('windows')?.find(({ id }) => windows.isOpen(id));
  if (!view) return null;
  return (
    <Window title={shown(view.title)} class="plugin" onClose={onClose}>
      {view.blocks.map((block, index) => (
        <Block key={index} block={block} commands={commands} />
      ))}
    </Window>
  );
}
