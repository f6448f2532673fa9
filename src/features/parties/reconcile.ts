import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';

/** The zones' copies of who is what, and where. */
export function renewCards({ snapshot: { realm, zones, mail } }: Reconciliation): void {
  const members = new Map(realm.members.map((member) => [member.summary.id, member]));
  const cards = [
    ...zones.flatMap(({ zone }) => zone.parties),
    ...mail.flatMap((message) => (message.type === 'party-card' && message.card) || []),
  ];
  for (const companion of cards.flatMap((card) => card.members)) {
    const member = members.get(companion.id);
    if (member) Object.assign(companion, { class: member.summary.class, map: member.summary.map, zone: member.zone });
  }
}
