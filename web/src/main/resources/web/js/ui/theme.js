import { readStored, writeStored } from '../storage.js';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
systemDark.addEventListener('change', applyTheme);

/** Uses the system theme unless the user has chosen one. */
export function applyTheme() {
  document.documentElement.dataset.theme =
    readStored('theme') ?? (systemDark.matches ? 'dark' : 'light');
}

export function toggleTheme() {
  writeStored('theme', document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  applyTheme();
}
