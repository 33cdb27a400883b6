import type { Cancel } from '../../../emu/clock.ts';
import type { Solved } from '../../engine/analysis.ts';
import type { Verdict } from '../../search/engine.ts';
import { makeRecord } from '../../table/record.ts';
import { beats, hasRankedScore } from '../../table/scores.ts';
import { say, type Phrase } from '../../text/phrase.ts';
import type { System } from '../system.ts';
import { LAMP_NOTES } from './notes.ts';
import { THINKING, type TableScene } from './table-scene.ts';

export const ENGINE_FAILED = say('The solver stopped unexpectedly. Try again.', "Le solveur s'est arrêté. Réessayez.");

const THROWN_AWAY = say('The game can no longer be won.', 'La partie ne peut plus être gagnée.');

/** What the engines say about the game on a table: hints, the lamp and par. */
export class Adviser {
  private verdict?: Verdict;
  /** Kept while the lamp thinks, and forgotten when it goes out. */
  private lastVerdict?: Verdict;
  /** Null once it is known that there is none. */
  private best?: Solved | null;
  private stopHint?: Cancel;
  private stopLamp?: Cancel;
  private stopPar?: Cancel;

  /** `onHelp` is called whenever the player has been told something that makes the game practice. */
  constructor(
    private readonly system: System,
    private readonly scene: TableScene,
    private readonly onHelp: () => void,
  ) {}

  get lampNote(): Phrase[] {
    return this.stopLamp ? [LAMP_NOTES[this.verdict ?? 'thinking']] : [];
  }

  hint(): void {
    const { scene, system } = this;
    const { stage, machine } = system;
    this.cancelHint();
    if (scene.table.status !== 'playing') return stage.tell(say('The game is over.', 'La partie est finie.'));
    scene.view.cancel?.();
    stage.tell(THINKING);
    scene.hintAskedAt = machine.ticks;
    machine.mouse.shape = 'busy';
    this.stopHint = system.errands.ask('hint', makeRecord(scene.table), (answer) => {
      this.cancelHint();
      if (!answer) return stage.tell(ENGINE_FAILED);
      this.onHelp();
      const { advice } = answer;
      if (!advice) return stage.tell(say('No move leads anywhere now.', 'Aucun coup ne mène plus nulle part.'));
      scene.showHint(advice.move);
      stage.announce(scene.nameMove(advice.move));
      stage.tell(advice.reason);
    });
  }

  /** Returns false if no hint was on its way. */
  cancelHint(): boolean {
    const { stopHint } = this;
    stopHint?.();
    this.stopHint = this.scene.hintAskedAt = undefined;
    this.system.machine.mouse.shape = 'arrow';
    return stopHint !== undefined;
  }

  /** The position or the lamp's setting has changed. */
  refresh(): void {
    const { scene, system } = this;
    this.cancelHint();
    this.stopLamp?.();
    this.stopLamp = this.verdict = undefined;
    if (!system.settings.lamp || scene.table.status !== 'playing') {
      this.lastVerdict = undefined;
      return;
    }
    this.onHelp();
    this.stopLamp = system.errands.ask('verdict', makeRecord(scene.table), (verdict = 'unknown') => {
      const before = this.lastVerdict;
      this.verdict = this.lastVerdict = verdict;
      // The lamp is small, and this is the one change that the player must not miss.
      if (before === 'winnable' && verdict === 'unwinnable') system.stage.tell(THROWN_AWAY);
      else if (verdict !== before) system.stage.announce(LAMP_NOTES[verdict]);
    });
  }

  /** Starts on par, so that it is ready by the end. `awaited`: the screen is showing its place. */
  seekPar(awaited = false): void {
    const { table, game } = this.scene;
    if (!game.hasPar || this.best !== undefined || (this.stopPar && !awaited)) return;
    const { errands } = this.system;
    const done = (answer: Solved | undefined): void => {
      this.best = answer?.moves.length ? answer : null;
      if (awaited) this.system.stage.announce(this.parNote() ?? '');
    };
    const record = makeRecord({ rules: table.rules, deal: table.deal, log: [] });
    this.stopPar?.();
    this.stopPar = awaited ? errands.ask('solution', record, done) : errands.inBackground('solution', record, done);
  }

  parNote(): Phrase | undefined {
    const { game, table } = this.scene;
    const { best } = this;
    if (!game.hasPar || best === null) return undefined;
    const isBeaten = best && hasRankedScore(table) && beats(table.rules, table.score, best.score);
    if (isBeaten) return say(`Better than our par of ${best.score}!`, `Mieux que notre par de ${best.score} !`);
    const par = best?.score ?? '…';
    return say(`Par, the best known for these cards: ${par}`, `Par, le meilleur connu pour ces cartes : ${par}`);
  }

  stop(): void {
    this.cancelHint();
    this.stopLamp?.();
    this.stopPar?.();
  }
}
