const WIDTH = 30;

/** Redraws itself on a terminal. In a log it takes one line for every tenth. */
export function progressBar(stream: NodeJS.WriteStream): (share: number) => void {
  const steps = stream.isTTY ? 100 : 10;
  let drawn = 0;
  return (share) => {
    const step = Math.floor(share * steps);
    if (step === drawn) return;
    drawn = step;
    const bar = `[${'#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '.')}] ${Math.floor(share * 100)}%`;
    stream.write(stream.isTTY && share < 1 ? `${bar}\r` : `${bar}\n`);
  };
}
