// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { WHOLE_CATALOG } from '../../../src/catalog/whole.ts';
import { defineArcade } from '../../../src/embed/define.ts';
import { lazy } from '../../../src/engine/lazy.ts';
import { bundledListing } from '../../../src/engine/listing.ts';
import { showArcade } from '../../support/dom.ts';
import { puddles, WORDS } from './index.ts';

test('in development, a game that throws as it loads has its message shown', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const game = lazy(() => Promise.reject(new Error('The foe "sentry" has no cost.')));
  defineArcade({ ...WHOLE_CATALOG, listings: [{ ...bundledListing(puddles, WORDS), game }] });
  const { screen } = await showArcade({ game: 'puddles' });
  const dialog = await screen.findByRole('dialog', { name: 'This cannot be played' });
  expect(dialog).toHaveTextContent('The foe "sentry" has no cost.');
});
