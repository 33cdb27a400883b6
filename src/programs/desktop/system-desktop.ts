import type { Model } from '../../../emu/machines/model.ts';
import type { Scene } from '../../ui/scene.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';

export type SystemName = Model['system'];

/** The part of the desktop's scene that GEM and DOS each supply. */
export type SystemDesktop = Pick<Scene, 'field' | 'presumed'> &
  Required<Pick<Scene, 'targets' | 'draw' | 'describe' | 'shortcuts' | 'sideButtons' | 'key' | 'back' | 'miss'>>;

export interface DesktopModule {
  /** Called each time that the player comes to the desktop. */
  openDesktop(system: System, routes: Routes): SystemDesktop;
}
