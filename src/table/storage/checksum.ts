import crc32 from 'crc-32';

/** The CRC-32 of a text's UTF-8 bytes, as eight hexadecimal digits. */
export const checksum = (text: string): string => (crc32.str(text) >>> 0).toString(16).padStart(8, '0');
