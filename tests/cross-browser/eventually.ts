import { expect } from '@playwright/test';

/** Repeats a check until it does not throw. */
export const eventually = (check: () => Promise<unknown>) => expect(check).toPass({ timeout: 60_000 });
