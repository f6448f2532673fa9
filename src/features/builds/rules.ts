// The choices that a character has. The browser uses these too.
import type { Codex } from '../../content/content.ts';
import type { Talent } from '../../content/schema/builds.ts';
import { type Builder, talentsFor, talentsOf } from '../../rules/builds.ts';

/** The talents of one level, of which a character has one. */
export interface TalentRow {
  level: number;
  talents: Talent[];
  chosen: Talent | undefined;
}

/** Those of higher levels included. */
export function talentRowsOf(codex: Codex, who: Omit<Builder, 'gear'>): TalentRow[] {
  const [all, chosen] = [talentsFor(codex, who), talentsOf(codex, who)];
  return [...new Set(all.map(({ level }) => level))].map((level) => ({
    level,
    talents: all.filter((talent) => talent.level === level),
    chosen: chosen.find((talent) => talent.level === level),
  }));
}

export function openRowsOf(codex: Codex, who: Omit<Builder, 'gear'>): TalentRow[] {
  return talentRowsOf(codex, who).filter(({ level, chosen }) => level <= who.level && !chosen);
}

export function hasChosenSpec({ specs }: Codex, who: Pick<Builder, 'class' | 'spec'>): boolean {
  return specs.get(who.spec ?? '')?.class === who.class;
}
