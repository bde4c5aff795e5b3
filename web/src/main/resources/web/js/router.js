import { ApiError, hasCode, isTransient } from './api/http.js';
import { errorText, siteName, t } from './i18n/i18n.js';
import { byId, h } from './ui/dom.js';
import { repeat } from './ui/timers.js';

/**
 * A page receives its route's capture groups, and a signal that aborts when the user navigates
 * away. It returns null if it has redirected.
 *
 * @typedef {{ title: string, content: Node, layout?: string }} View
 * @typedef {(params: string[], signal: AbortSignal) => View} Page
 * @typedef {(params: string[], signal: AbortSignal) => Promise<View | null>} AsyncPage
 * @typedef {[RegExp, Page | AsyncPage]} Route
 */

const RETRY_MS = 2000;
const AUTH_PAGES = /^\/(login|signup|recover|invitation\/.*)$/;

/** @type {Route[]} */
let routes = [];
let navigation = new AbortController();

let afterDraw = () => {};
let pageTitle = '';
let titleCount = '';

/** Aborts when the user leaves the current page. */
export const pageSignal = () => navigation.signal;

/**
 * @param {Route[]} table
 * @param {() => void} onDraw called after each page is drawn
 */
export function startRouter(table, onDraw) {
  afterDraw = onDraw;
  routes = table;
  addEventListener('popstate', redraw);
  addEventListener('click', followLink);
  redraw();
}

/** @param {string} path */
export async function navigate(path, { replace = false } = {}) {
  const state = AUTH_PAGES.test(path) ? { returnTo: returnPath() } : null;
  history[replace || path === location.pathname ? 'replaceState' : 'pushState'](state, '', path);
  await redraw();
  scrollTo(0, 0);
  const main = byId('main');
  if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
}

/** @returns {string} where the user was before they went to log in or sign up */
export function returnPath() {
  const { pathname } = location;
  if (AUTH_PAGES.test(pathname)) return history.state?.returnTo ?? '/';
  // Do not return to a profile: it may be that of the guest whom the login replaces.
  return pathname.startsWith('/player/') ? '/' : pathname + location.hash;
}

export async function redraw() {
  navigation.abort();
  navigation = new AbortController();
  const { signal } = navigation;
  const view = await loadPage(signal).catch((error) => errorView(error, signal));
  if (view && !signal.aborted) {
    setTitle(view.title);
    document.body.className = view.layout ?? '';
    byId('main').replaceChildren(view.content);
    afterDraw();
  }
}

/**
 * A page whose code is loaded when it is first opened.
 *
 * @param {() => Promise<Page | AsyncPage>} load
 * @returns {AsyncPage}
 */
export const onDemand = (load) => async (params, signal) => {
  const page = await load().catch(() => {
    // A browser may remember a failed import until the page is loaded again.
    repeat(() => location.reload(), RETRY_MS / 2, signal);
    throw new ApiError({ code: 'network' });
  });
  return page(params, signal);
};

/** @param {string} title */
export function setTitle(title) {
  pageTitle = title;
  document.title = `${titleCount && `(${titleCount}) `}${title} · ${siteName()}`;
}

/** @param {string} count of unread notifications, which starts every title; empty for none */
export function setTitleCount(count) {
  titleCount = count;
  if (pageTitle) setTitle(pageTitle);
}

/** @param {AbortSignal} signal */
async function loadPage(signal) {
  const path = location.pathname.replace(/(.)\/$/, '$1');
  for (const [pattern, page] of routes) {
    const groups = pattern.exec(path)?.slice(1);
    if (groups) {
      return page(
        groups.map((group) => decodeURIComponent(group ?? '')),
        signal,
      );
    }
  }
  throw new ApiError({ code: 'not_found' });
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @returns {View}
 */
function errorView(error, signal) {
  if (isTransient(error)) repeat(redraw, RETRY_MS, signal);
  const title = errorText(error);
  const content = h(
    'section',
    { class: 'card narrow centred' },
    h('h1', {}, title),
    isTransient(error) && h('p', {}, t('live.reconnecting')),
    hasCode(error, 'session_ended', 'guests_off', 'unauthenticated') &&
      h('a', { class: 'button primary', href: '/login' }, t('account.logIn')),
    h('a', { class: 'button', href: '/' }, t('nav.home')),
  );
  return { title, content };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (
    link &&
    !modified &&
    !link.matches('[download], [target]') &&
    link.origin === location.origin
  ) {
    event.preventDefault();
    navigate(link.pathname + link.hash);
  }
}
