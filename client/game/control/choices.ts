import type { CharacterView, SelfView } from '../../../src/protocol/views.ts';
import type { SOCIAL_TEXT } from '../features/parties/text.ts';

export type Choice = keyof typeof SOCIAL_TEXT.menu.choices;

type Seen = Pick<CharacterView, 'id' | 'name' | 'faction' | 'life' | 'afk'>;

/** What the menu offers about the character called `name`. `seen` is that character, if it is in view. */
export function choicesAbout(
  name: string,
  seen: Seen | undefined,
  me: Seen,
  { party, duelling }: Pick<SelfView, 'party' | 'duelling'>,
): Choice[] {
  const isMember = party?.members.some((member) => member.name === name) ?? false;
  const leads = party?.leader === me.id;
  const isLeaderOffline = party?.members.some(({ id, online }) => id === party.leader && !online) ?? false;
  const offers: (Choice | false)[] =
    name === me.name
      ? [
          me.afk ? 'back' : 'away',
          duelling !== null && 'forfeit',
          leads && (party.open ? 'close' : 'open'),
          isLeaderOffline && 'take-lead',
          isMember && 'leave',
        ]
      : [
          'whisper',
          !isMember && (leads || !party) && (!seen || seen.faction === me.faction) && 'invite',
          seen !== undefined && 'inspect',
          seen?.life === 'alive' && duelling === null && 'duel',
          seen?.id === duelling && 'forfeit',
          isMember && leads && 'promote',
          isMember && leads && 'kick',
        ];
  return offers.filter((choice) => choice !== false);
}
