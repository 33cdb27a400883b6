// Reading time must grow in proportion to a record's length, up to the limit.
import { readRecord } from '../../src/games/rulebook.ts';
import { RECORD_LIMIT_BYTES } from '../../src/table/record.ts';
import { InputError } from '../../src/text/input-error.ts';
import { sampleRecord } from '../unit/samples.ts';
import { median, range, report, target, timed } from './measure.ts';

const SHAPES: Record<string, [head: string, repeated: string]> = {
  'Quinzaine moves that all stand': [`${sampleRecord('xvn-tall-column')} `, 'e-f f-e '],
  'moves and undos': ['game: montecarlo\ndeal: 1\nmoves: ', '7C-7H undo '],
  'Beginner Pyramid redeals, one a line': ['game: pyramid-beginner\ndeal: 1\nmoves:\n', 'stock\r\n'],
  'blank lines': ['game: xvn\ndeal: 1\n', '\n'],
  'one line of spaces': ['game: xvn\ndeal: 1\nmoves:', ' '],
  'one endless word, refused': ['game: xvn\ndeal: 1\nmoves: ', 'a-'],
};

function millisecondsToRead(text: string, mayBeRefused: boolean) {
  const read = () => {
    try {
      readRecord(text);
    } catch (error) {
      if (!(mayBeRefused && error instanceof InputError)) throw error;
    }
  };
  return 1000 * median(range(1, 5).map(() => timed(read).seconds));
}

for (const [name, [head, repeated]] of Object.entries(SHAPES)) {
  const sized = (bytes: number) => head + repeated.repeat(Math.floor((bytes - head.length) / repeated.length));
  const [whole, eighth] = [1, 8].map((part) =>
    millisecondsToRead(sized(RECORD_LIMIT_BYTES / part), name.endsWith('refused')),
  );
  const figure = `${eighth.toFixed(1)} ms for 128 kB, ${whole.toFixed(1)} ms for 1 MB, ${(whole / eighth).toFixed(1)} times`;
  target(name, figure, 'about 8 times; under 16, where a square law gives 64', whole / eighth < 16);
}

report('Refusing 64 MB', `${millisecondsToRead('#'.repeat(64 * RECORD_LIMIT_BYTES), true).toFixed(2)} ms`);
