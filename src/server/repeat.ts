/** Runs a task now, and again each time that `pauseMs` has passed since it ended. Returns what stops it. */
export function repeat(pauseMs: number, task: () => unknown, report: (error: unknown) => void): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running = run();

  async function run(): Promise<void> {
    await Promise.resolve().then(task).catch(report);
    timer = setTimeout(() => void (running = run()), pauseMs);
  }

  return async () => {
    await running;
    clearTimeout(timer);
  };
}
