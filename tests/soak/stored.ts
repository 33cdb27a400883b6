// The cabinet's disk, as a browser has stored it.
import type { Page } from '@playwright/test';
import { ACCOUNTS_FILE } from '../../src/cabinet/store/accounts.ts';
import { FAULTS_FILE } from '../../src/cabinet/store/fault-log.ts';
import { parseFile } from '../../src/table/storage/format.ts';
import type { StoredFile } from '../../src/table/storage/file-store.ts';

/** Stores the files if any are given, and returns what is stored. */
const exchange = (page: Page, given?: [string, string][]) =>
  page.evaluate(async (entries) => {
    const opening = indexedDB.open('lowrez-cabinet');
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('disk'));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('disk', 'readwrite');
    if (entries) transaction.objectStore('disk').put(new Map(entries), 'files');
    const reading = transaction.objectStore('disk').get('files');
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
    return [...((reading.result ?? []) as Map<string, string>)];
  }, given);

export const storedFiles = async (page: Page) => new Map(await exchange(page));

export const storeFiles = (page: Page, files: Map<string, string>) => exchange(page, [...files]);

export async function stored<Content extends object>(page: Page, { name, format }: StoredFile<Content>) {
  const reading = parseFile(format, (await storedFiles(page)).get(name));
  if (reading.state !== 'sound') throw new Error(`${name} is ${reading.state}.`);
  return reading.content;
}

export const storedAccounts = (page: Page) => stored(page, ACCOUNTS_FILE);

export const storedFaults = async (page: Page) => (await stored(page, FAULTS_FILE)).faults.map(({ cause }) => cause);
