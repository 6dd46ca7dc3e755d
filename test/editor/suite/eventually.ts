const PATIENCE_MS = 60_000;
const PAUSE_MS = 100;

/** Repeats a check until it stops throwing: the server answers in its own time. */
export async function eventually<T>(check: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
}
