// Lets Authorize take a username and a password. Swagger UI shows them as HTTP Basic, but they are
// exchanged for tokens at once. The tokens are kept for this tab, and the password is not kept.

/** @typedef {{ username: string, accessToken: string, refreshToken: string, renewAt: number }} Session */
/** @typedef {any} SwaggerUi it has no published types */

const SCHEME = 'login';
const DEFINITION = { type: 'http', scheme: 'basic', description: 'A username and its password.' };
const STORAGE_KEY = 'swagger-ui-session';
const NO_PASSWORD = '(logged in)';

/** @type {Promise<void> | null} */
let renewal = null;

/** @returns {Session | null} */
const session = () => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null');

/**
 * @param {string} route
 * @param {object} body
 */
const post = (route, body) =>
  fetch(`/api/v1/auth/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

/** @param {Response} response to a login or a refresh */
async function store(response) {
  const { player, accessToken, refreshToken, expiresInSeconds, detail } = await response.json();
  if (!response.ok) throw new Error(detail);
  const renewAt = Date.now() + (expiresInSeconds * 1000) / 2;
  sessionStorage.setItem(
    STORAGE_KEY,
    JSON.stringify({ username: player.username, accessToken, refreshToken, renewAt }),
  );
}

/**
 * Offers the login wherever the document takes a token.
 *
 * @param {any} spec an OpenAPI document
 */
export function addLoginScheme(spec) {
  const { components, paths } = spec;
  components.securitySchemes = { [SCHEME]: DEFINITION, ...components.securitySchemes };
  for (const operation of Object.values(paths).flatMap(Object.values)) {
    operation.security?.unshift({ [SCHEME]: [] });
  }
  return spec;
}

/**
 * Shows the stored session, if any, as authorized.
 *
 * @param {SwaggerUi} ui
 */
export function restoreLogin(ui) {
  const username = session()?.username;
  if (username) {
    const value = { username, password: NO_PASSWORD };
    ui.authActions.authorize({ [SCHEME]: { name: SCHEME, schema: DEFINITION, value } });
  }
}

/**
 * @param {{ headers: Record<string, string> }} request
 * @param {SwaggerUi} ui
 */
export async function withAccessToken(request, ui) {
  const { headers } = request;
  if (headers.Authorization?.startsWith('Basic ')) {
    await (renewal ??= renewIfDue(ui).finally(() => (renewal = null)));
    const token = session()?.accessToken;
    if (token) headers.Authorization = `Bearer ${token}`;
    else delete headers.Authorization;
  }
  return request;
}

/**
 * After the signing key is rotated, the next request gets a new token first.
 *
 * @param {{ url: string, status: number }} response
 */
export function noteRevocation(response) {
  const current = session();
  if (current && (response.status === 401 || response.url.endsWith('/keys/rotate'))) {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...current, renewAt: 0 }));
  }
  return response;
}

/** @param {SwaggerUi} ui */
async function renewIfDue(ui) {
  const current = session();
  if (!current || Date.now() < current.renewAt) return;
  const response = await post('refresh', { refreshToken: current.refreshToken });
  if (response.ok) await store(response);
  else if ([401, 403].includes(response.status)) ui.authActions.logout([SCHEME]);
}

/** @type {(original: Function, ui: SwaggerUi) => (schemes: any) => unknown} */
const authorize = (original, ui) => (schemes) => {
  const { username = '', password = '' } = schemes[SCHEME]?.value ?? {};
  if (!schemes[SCHEME] || password === NO_PASSWORD) return original(schemes);
  ui.errActions.clear({ authId: SCHEME });
  post('login', { username, password })
    .then(store)
    .then(
      () => restoreLogin(ui),
      ({ message }) =>
        ui.errActions.newAuthErr({ authId: SCHEME, level: 'error', source: 'login', message }),
    );
  return undefined;
};

/** @type {(original: Function) => (names: string[]) => unknown} */
const logout = (original) => (names) => {
  const current = session();
  if (current && names.includes(SCHEME)) {
    sessionStorage.removeItem(STORAGE_KEY);
    post('logout', { refreshToken: current.refreshToken });
  }
  return original(names);
};

export const loginPlugin = () => ({
  statePlugins: { auth: { wrapActions: { authorize, logout } } },
});
