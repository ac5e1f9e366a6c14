export const EXIT = { ok: 0, failed: 1, couldNotRun: 2 } as const;
