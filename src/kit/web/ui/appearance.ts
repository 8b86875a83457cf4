import { useLayoutEffect } from 'preact/hooks';
import { page } from '../game/page.ts';
import { reducedMotion, useSettings } from '../state/settings.ts';

/** Hands the palette and the motion setting to the style sheets, and redraws the caller with them. */
export function useAppearance(): void {
  const { colourBlind, motion } = useSettings();
  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement;
    if (page.dangerColour) style.setProperty('--danger', page.dangerColour(colourBlind));
    const followMotion = () => {
      dataset.motion = reducedMotion() ? 'reduced' : 'full';
    };
    followMotion();
    const system = matchMedia('(prefers-reduced-motion: reduce)');
    system.addEventListener('change', followMotion);
    return () => system.removeEventListener('change', followMotion);
  }, [colourBlind, motion]);
}
