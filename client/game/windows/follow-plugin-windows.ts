import type { Game } from '../game.ts';

/** Opens a plug-in's window when the server says so, and closes one that it no longer lists. */
export function followPluginWindows({ world, windows }: Game): void {
  const listed = (): string[] => world.board('windows')?.map(({ id }) => id) ?? [];
  let before = listed();
  world.onFrame(({ events }) => {
    const now = listed();
    for (const id of before) if (!now.includes(id)) windows.close(id);
    before = now;
    for (const event of events) {
      if (event.type === 'WINDOW_OPENED' && event.actor === world.me.value.name && now.includes(event.window))
        windows.open(event.window);
    }
  });
}
