// The program that was last typed. A browser may refuse storage, and the page then goes without.

const KEY = "julu-draft";

export function savedDraft(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(code: string): void {
  try {
    localStorage.setItem(KEY, code);
  } catch {}
}
