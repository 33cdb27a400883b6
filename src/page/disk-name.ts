/** The app and every embedded game of one origin share this disk. */
export const DISK_NAME = 'lowrez-patience';
