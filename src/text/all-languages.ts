/** Importing this loads every language at once, for hosts that cannot wait for one. The page loads only what it needs. */
import { addLanguage } from './catalogues.ts';
import { ALL } from './compiled/all.ts';

for (const [language, json] of ALL) addLanguage(language, { default: JSON.parse(json), parts: {} });
