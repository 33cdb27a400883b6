import { masked } from '../text.ts';

/** A file that cannot be read or written. The message gives its path and the cause. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(message?: string, options?: ErrorOptions) {
    super(message && masked(message), options);
  }
}

const PROBLEMS: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than is allowed',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links go round in a loop',
};

export const problemOf = ({ code = '', message }: Error & { code?: string }): string => PROBLEMS[code] ?? message;

export function withFile<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (typeof failure.code !== 'string') throw error;
    throw new FileError(`${path}: ${problemOf(failure)}.`);
  }
}
