import tailwind from '@tailwindcss/vite';
import { Features } from 'lightningcss';
import { type PluginOption } from 'vite';

/**
 * Tailwind for a shadow root. `@property` has no effect there, so borders, shadows and transforms
 * would lose their defaults. Tailwind writes the same defaults out for old browsers; this makes
 * them apply in all.
 */
export function shadowTailwind(): PluginOption {
  return [
    tailwind(),
    {
      name: 'shadow-tailwind',
      enforce: 'pre',
      // Its rewriting of `light-dark()` cannot follow a `color-scheme` that is a variable.
      config: () => ({ css: { lightningcss: { exclude: Features.LightDark } } }),
      transform(css, id) {
        if (!id.endsWith('.css?inline')) return null;
        const code = css
          .replace(/@property [^}]*}/g, '')
          .replace(/(@layer properties\s*{\s*)@supports[^{]*/, '$1@media all');
        return { code, map: null };
      },
    },
  ];
}
