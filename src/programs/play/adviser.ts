import type { Cancel } from '../../../emu/clock.ts';
import type { Solved } from '../../engine/analysis.ts';
import type { Verdict } from '../../engine/engine.ts';
import { makeRecord } from '../../table/record.ts';
import { beats, hasRankedScore } from '../../table/scores.ts';
import { t, type Phrase } from '../../text/phrase.ts';
import type { System } from '../system.ts';
import { LAMP_NOTES } from './notes.ts';
import { THINKING, type TableScene } from './table-scene.ts';

export const ENGINE_FAILED = t('The solver stopped unexpectedly. Try again.');

const THROWN_AWAY = t('The game can no longer be won.');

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
    if (scene.table.status !== 'playing') return stage.tell(t('The game is over.'));
    scene.view.cancel?.();
    stage.tell(THINKING);
    scene.hintAskedAt = machine.ticks;
    machine.mouse.shape = 'busy';
    this.stopHint = system.solverRequests.ask('hint', makeRecord(scene.table), (answer) => {
      this.cancelHint();
      if (!answer) return stage.tell(ENGINE_FAILED);
      this.onHelp();
      const { advice } = answer;
      if (!advice) return stage.tell(t('The computer player sees no way on.'));
      scene.showHint(advice.move, advice.evidence);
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
    if (!system.settings.lamp || !scene.offers('verdicts') || scene.table.status !== 'playing') {
      this.lastVerdict = undefined;
      return;
    }
    this.onHelp();
    this.stopLamp = system.solverRequests.ask('verdict', makeRecord(scene.table), (verdict = 'unknown') => {
      const before = this.lastVerdict;
      this.verdict = this.lastVerdict = verdict;
      // The lamp is small, and this is the one change that the player must not miss.
      if (before && before !== verdict && verdict === 'unwinnable') system.stage.tell(THROWN_AWAY);
      else if (verdict !== before) system.stage.announce(LAMP_NOTES[verdict]);
    });
  }

  /** Starts on par, so that it is ready by the end. `awaited`: the screen is showing its place. */
  seekPar(awaited = false): void {
    const { table } = this.scene;
    if (!this.scene.offers('par') || this.best !== undefined || (this.stopPar && !awaited)) return;
    const { solverRequests } = this.system;
    const done = (answer: Solved | undefined): void => {
      this.best = answer?.moves.length ? answer : null;
      if (awaited) this.system.stage.announce(this.parNote() ?? '');
    };
    const record = makeRecord(table, []);
    this.stopPar?.();
    this.stopPar = awaited
      ? solverRequests.ask('solution', record, done)
      : solverRequests.inBackground('solution', record, done);
  }

  parNote(): Phrase | undefined {
    const { table } = this.scene;
    const { best } = this;
    if (!this.scene.offers('par') || best === null) return undefined;
    const isBeaten = best && hasRankedScore(table) && beats(table.rules, table.score, best.score);
    if (isBeaten) return t('Better than our par of {score}!', { score: best.score });
    const par = best?.score ?? '…';
    return t('Par, the best known for these cards: {par}', { par });
  }

  stop(): void {
    this.cancelHint();
    this.stopLamp?.();
    this.stopPar?.();
  }
}
