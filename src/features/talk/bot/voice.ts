import type { Personality } from '../../../sim/bots/personality.ts';

export type Voice = 'terse' | 'chatty' | 'formal' | 'slangy' | 'grumpy';

export function voiceOf({ sociability, aggression, diligence, curiosity }: Personality): Voice {
  if (aggression > 0.7 && aggression > sociability) return 'grumpy';
  if (sociability > 0.62) return 'chatty';
  if (sociability < 0.34) return 'terse';
  return diligence >= curiosity ? 'formal' : 'slangy';
}
