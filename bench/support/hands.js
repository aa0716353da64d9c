import { dice } from '../../src/engine/random.ts';
import { sleep } from './pages.js';

/** Plays a fight with real key presses, about eight a second, for `ms` or until it is over. */
export async function playFight({ page }, { moves, fire }, ms) {
  const luck = dice(3);
  const { keyboard } = page;
  const isOver = () =>
    page.evaluate(() => (document.querySelector('grid-arcade')?.status ?? 'playing') !== 'playing');
  for (const end = Date.now() + ms; Date.now() < end && !(await isOver());) {
    const move = moves[luck.roll(moves.length)];
    await keyboard.down(move);
    for (let shots = 1 + luck.roll(4); shots > 0; shots--) {
      await keyboard.press(fire, { delay: 80 });
      await sleep(80);
    }
    await keyboard.up(move);
  }
}
