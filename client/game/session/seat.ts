// Which of this browser's tabs last entered with a character. A tab that was offline at the time hears nothing from the server.

const TAB = String(Math.random());

const keyOf = (character: number): string => `muster.seat.${character}`;

export function takeSeat(character: number): void {
  localStorage.setItem(keyOf(character), TAB);
}

export function isSeatTaken(character: number): boolean {
  return (localStorage.getItem(keyOf(character)) ?? TAB) !== TAB;
}
