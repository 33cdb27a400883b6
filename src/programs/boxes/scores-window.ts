import { inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Game } from '../../games/game.ts';
import { PLACES, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, say, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command } from '../../ui/scene.ts';
import { Window } from '../../ui/window.ts';
import { scoresFile } from '../files.ts';
import { askName, ENTER_A_NAME, nameScore, unnamedScores } from '../play/naming.ts';
import type { System } from '../system.ts';

const HIGH_SCORES = say('High scores', 'Meilleurs scores');
const ROW_HEIGHT = 11;

/** A heading and ten places, 288 by 123 pixels. The entry with the id `newest` is lit. */
function drawScoreTable(pen: Pen, area: Rect, entries: readonly ScoreEntry[], newest?: string): void {
  const { roles, bold } = pen;
  const row = (index: number, left: number, width: number): Rect =>
    rect(area.x + left, area.y + index * ROW_HEIGHT + (index > 0 ? 2 : 0), width, ROW_HEIGHT);
  const heading = { ink: roles.heading, align: 'right' } as const;
  pen.text(say('Name', 'Nom'), row(0, 22, 96), { ink: roles.heading });
  pen.text(say('Score', 'Score'), row(0, 120, 40), heading);
  pen.text(say('Deal', 'Donne'), row(0, 174, 54), heading);
  pen.text(say('Date', 'Date'), row(0, 232, 52), heading);
  pen.surface.fill(rect(area.x, area.y + ROW_HEIGHT, area.width, 1), roles.text);
  for (let place = 1; place <= PLACES; place++) {
    const entry = entries.at(place - 1);
    const lit = entry !== undefined && entry.id === newest;
    if (lit) pen.surface.fill(inset(row(place, 0, area.width), -1, 0), roles.activePaper);
    const right = { ink: lit ? roles.activeText : roles.text, align: 'right' } as const;
    pen.text(String(place), row(place, 0, 16), { ...right, font: bold });
    if (!entry) {
      pen.text('· · · · · · · ·', row(place, 22, 96), { ink: roles.faintText });
      continue;
    }
    const name = row(place, 22, 97);
    pen.surface.clipped(name, () =>
      pen.text(entry.name, { ...name, width: area.width - 22 }, { ink: right.ink, font: bold }),
    );
    pen.text(String(entry.score), row(place, 120, 40), { ...right, font: pen.fontFor(String(entry.score), 40) });
    if (entry.won) pen.text('★', row(place, 162, 10), { ink: lit ? right.ink : roles.heading });
    pen.text(String(entry.deal ?? ''), row(place, 174, 54), right);
    pen.text(entry.day, row(place, 232, 52), right);
  }
}

export const describeScores = (entries: readonly ScoreEntry[]): Words[] =>
  entries.length === 0
    ? [say('No scores yet.', 'Aucun score pour le moment.')]
    : entries.map(({ name, score, day }, index) => `${index + 1}. ${name}, ${score}, ${day}`);

export class ScoresWindow extends Window {
  readonly id = 'scores';
  readonly title: Words;

  constructor(
    private readonly system: System,
    private readonly game: Game,
    private newest?: string,
    private readonly afterwards?: () => void,
  ) {
    super(system.stage, { width: 304, height: 166 });
    this.title =
      game.program === 'xvn'
        ? say('High Scores Gallery', 'Galerie des records')
        : joinWords([game.rules.name, HIGH_SCORES], ' · ');
  }

  override back(): void {
    super.back();
    this.afterwards?.();
  }

  describe(): Words[] {
    return describeScores(this.entries());
  }

  protected override buttons(): Command[] {
    const { system, game } = this;
    const [entry] = unnamedScores(system, game);
    if (!entry) return [];
    const { score, day } = entry;
    const prompt = say(
      `Your score of ${score} on ${day} has no name. Type one, or none to pass.`,
      `Votre score de ${score} du ${day} est sans nom. Tapez-en un, ou rien pour passer.`,
    );
    const done = (name: string): void => {
      if (name) nameScore(system, game, entry, name);
      this.newest = entry.id;
    };
    const run = (): void => askName(system, { title: ENTER_A_NAME, prompt: () => prompt, promptLines: 2, done });
    return [{ id: 'name', label: ENTER_A_NAME, run }];
  }

  protected drawBody(pen: Pen): void {
    drawScoreTable(pen, this.body, this.entries(), this.newest);
  }

  private entries(): ScoreEntry[] {
    return this.system.keeper.read(scoresFile(this.game)).entries;
  }
}

export const scoresCommand = (system: System, game: Game): Command => ({
  id: 'scores',
  label: HIGH_SCORES,
  run: () => system.stage.open(new ScoresWindow(system, game)),
});
