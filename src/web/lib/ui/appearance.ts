import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { oneOf } from "../../../util/schema.ts";
import type { ThemeName } from "../board/scene.ts";
import { preference } from "../db/preference.ts";

export const THEME_CHOICES = ["system", "light", "dark", "contrast"] as const;

export const themeChoice = preference("theme", oneOf(THEME_CHOICES), "system");

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const result = signal(media.matches);
  media.addEventListener("change", () => (result.value = media.matches));
  return result;
}

const prefersDark = matches("(prefers-color-scheme: dark)");
const prefersContrast = matches("(prefers-contrast: more)");

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");
export const isTouchScreen = matches("(pointer: coarse)");
export const isPortrait = matches("(orientation: portrait)");
export const isPhone = matches("(max-width: 640px), (max-height: 30rem)");
export const isPortraitPhone = matches("(orientation: portrait) and (max-width: 640px)");

export const theme = computed((): ThemeName => {
  if (themeChoice.value !== "system") return themeChoice.value;
  if (prefersContrast.value) return "contrast";
  return prefersDark.value ? "dark" : "light";
});

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = theme.value;
  const page = getComputedStyle(root).getPropertyValue("--page");
  if (page) document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
});
