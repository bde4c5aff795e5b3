import { recall, remember } from '../storage.js';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
systemDark.addEventListener('change', applyTheme);

/** Follows the system until the user chooses. */
export function applyTheme() {
  document.documentElement.dataset.theme =
    recall('theme') ?? (systemDark.matches ? 'dark' : 'light');
}

export function toggleTheme() {
  remember('theme', document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  applyTheme();
}
