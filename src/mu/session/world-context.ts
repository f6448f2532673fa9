import type { Content } from '../../content/content.ts';
import type { MuNumbers } from '../../content/schema/mu.ts';
import type { EngineReader } from '../../play/host.ts';
import type { ActivePlayer } from '../../play/sessions/active-player.ts';
import type { TickView } from '../../play/views/player-view.ts';
import type { Command } from '../../protocol/commands.ts';
import type { Result } from '../../protocol/refusals.ts';
import type { CharacterView, EntityView, View } from '../../protocol/views.ts';
import type { Container } from '../items/container.ts';
import type { ItemSlots } from '../items/item-slots.ts';
import type { ObjectIds } from '../mapping/object-ids.ts';
import type { PacketHandler, Send } from '../server/connection.ts';
import type { Dialect } from '../wire/dialect.ts';

export { on } from '../server/connection.ts';

export type Attempt = { ok: true; result: Result } | { ok: false; error: string };

/** What a translator can see and do for one character in the world. */
export interface WorldContext {
  readonly activePlayer: ActivePlayer;
  readonly engine: EngineReader;
  readonly content: Content;
  readonly numbers: MuNumbers;
  readonly dialect: Dialect;
  /** The latest. */
  readonly view: View;
  /** The player's own character in that view. */
  readonly self: CharacterView;
  readonly objects: ObjectIds;
  readonly itemSlots: ItemSlots;
  /** The trade or vault that the client has open beside its bag. */
  container: Container | null;
  readonly send: Send;
  /** The entity in view that the client knows by this id. */
  entity(object: number): EntityView | undefined;
  notice(text: string): void;
  /**
   * Sends a player's command, and tells the player why if it is refused. When it settles, `view` shows its effect.
   * Never rejects.
   */
  attempt(command: Command): Promise<Attempt>;
  /** The same, but the player is not told of a refusal. */
  attemptQuietly(command: Command): Promise<Attempt>;
  /** Does what was typed into the chat box. Never rejects. */
  type(text: string): Promise<void>;
  /** Has the client load the map that the character is on. Translators are shown nothing until it has. */
  relocate(): void;
  /** Notes that the client has forgotten all that was on its map. */
  forgetScene(): void;
}

export interface Scene extends TickView {
  /** Whether the client has just come to this map, or come back to life, and knows nothing of what is on it. */
  fresh: boolean;
}

/** Translates one part of the protocol, such as the party, in both directions. */
export interface Translator {
  handlers: PacketHandler[];
  /**
   * Once a tick, in the order of the translators. `before` is the view last shown; it is null on entering the world.
   */
  show?(scene: Scene, before: View | null): void;
  /** After these were added to the client's scope, and before later translators are shown the tick. */
  appeared?(entities: readonly EntityView[]): void;
  /** The player talks to it. Says whether this translator has answered. */
  talk?(entity: EntityView): boolean | Promise<boolean>;
  /** The same, for an object that is no entity of the realm's, and that some translator has made up. */
  talkToProp?(object: number): void;
}
