/**
 * Gives CSS the window's height as `--window-height`. On phones `100vh` includes what the browser's
 * bars cover, and Safari 15 has no `svh`.
 */
export function trackWindowHeight() {
  const root = document.documentElement;
  const measure = () => root.style.setProperty('--window-height', `${root.clientHeight}px`);
  addEventListener('resize', measure);
  measure();
}
