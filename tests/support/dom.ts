import '@testing-library/jest-dom/vitest';
import { configure, waitFor, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { afterEach, vi } from 'vitest';

configure({ asyncUtilTimeout: 10_000 });

afterEach(async () => {
  document.body.replaceChildren();
  await Promise.resolve();
  localStorage.clear();
});

/** Puts a `<grid-arcade>` on the page, and gives it the keyboard. */
export async function showArcade(options = {}) {
  const element = Object.assign(document.createElement('grid-arcade'), options);
  document.body.append(element);
  const frame = element.shadowRoot.querySelector('[part=frame]');
  const screen = within(frame);
  await screen.findAllByRole('button');
  element.focus();
  const user = userEvent.setup({
    advanceTimers: (ms) => vi.isFakeTimers() && vi.advanceTimersByTime(ms),
  });
  const button = (name) => screen.findByRole('button', { name });
  return {
    element,
    screen,
    button,
    press: (keys) => user.keyboard(keys),
    click: async (name) => (await button(name)).click(),
    focused: () => element.shadowRoot.activeElement,
    said: () => frame.querySelector('[aria-atomic]').textContent.trim(),
    /** Takes it off the page, as closing the tab would. */
    async close() {
      element.remove();
      await waitFor(() => {
        if (frame.childElementCount > 0) throw new Error('Still drawn.');
      });
    },
  };
}

/** The same, with a run started by Enter. */
export async function playArcade(options) {
  const arcade = await showArcade(options);
  await arcade.press('{Enter}');
  await arcade.screen.findAllByRole('application');
  return arcade;
}

/** Stores settings as a player's own choices. */
export function choose(settings) {
  for (const [name, value] of Object.entries(settings))
    localStorage.setItem(
      `grid-arcade/default/setting/${name}`,
      JSON.stringify({ format: 1, value }),
    );
}
