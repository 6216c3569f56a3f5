import { go } from "./route.ts";

/** Returns to the page before this one. Someone who came by a link has none, and goes home. */
export function goBack(): void {
  if (hasPageBefore()) history.back();
  else go("#/");
}

function hasPageBefore(): boolean {
  const { navigation } = window as { navigation?: { canGoBack: boolean } };
  // An older browser tells only the address at which the app was entered.
  const [entry] = performance.getEntriesByType("navigation");
  return navigation?.canGoBack ?? (entry !== undefined && entry.name !== location.href);
}
