/** Importing this loads every language at once, for hosts that cannot wait for one. The page loads only what it needs. */
import { addMessages } from './catalogues.ts';
import { ALL } from './compiled/all.ts';

for (const [language, part, messages] of ALL) addMessages(language, part, messages);
