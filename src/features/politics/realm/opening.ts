// A new realm's guilds have their circles and their rivals, but no events behind them.

import { between, createRandom, pick, shuffled } from '../../../kernel/random.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { tieTogether } from '../../ties/index.ts';

const FOLLOWERS = 7;

export function acquaintGuilds(realm: Realm): void {
  const { guilds } = realm.state;
  for (const [index, guild] of guilds.entries()) {
    const random = createRandom(realm.seed, `guild ${guild.id}`);
    const strength = (): number => between(random, 25, 55) / 100;
    for (const officer of [...guild.assistants, guild.master])
      for (const id of shuffled(random, guild.members).slice(0, FOLLOWERS))
        tieTogether(realm, id, officer, 'guildmate', strength());
    for (const id of guild.members) tieTogether(realm, id, pick(random, guild.members) ?? id, 'guildmate', strength());
    const rival = guilds[index ^ 1];
    if (!rival || rival.id < guild.id) continue;
    tieTogether(realm, guild.master, rival.master, 'rival', -0.6);
    realm.state.rivalries.push({ guilds: [guild.id, rival.id], heat: 1.5, grievances: [], feud: null });
  }
}
