export function check(holds: boolean, complaint: string): void {
  if (holds) return;
  console.log(`  MISSED: ${complaint}`);
  process.exitCode = 1;
}
