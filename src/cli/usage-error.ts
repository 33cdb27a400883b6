/** Bad input on the command line. Its message is printed, and the exit status is 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export const EXIT = { done: 0, different: 1, badInput: 2 } as const;
