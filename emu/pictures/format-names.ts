/** Apart from the encoders, so that a page can list the formats without loading them. */
import type { ModelId } from '../machines/model.ts';

export const PICTURE_FORMATS = ['png', 'pi1', 'neo', 'pcx', 'bin'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const formatsFor = (model: ModelId): PictureFormat[] =>
  PICTURE_FORMATS.filter((format) => model === 'st' || (format !== 'pi1' && format !== 'neo'));
