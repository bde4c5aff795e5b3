/** Must exceed the server's longest long poll of a ticket. */
const TIMEOUT_MS = 35_000;

const TRANSIENT = ['network', 'unavailable', 'engine_busy', 'rate_limited', 'request_timeout'];
const STALE_TOKEN = ['token_expired', 'token_revoked', 'invalid_token'];

/** An error response, or a request that got no response (code `network`). */
export class ApiError extends Error {
  /** @param {import('./types.js').Problem} problem */
  constructor(problem) {
    super(problem.detail ?? problem.code);
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 * @returns {error is ApiError}
 */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.problem.code);
}

/**
 * Whether a retry may succeed.
 *
 * @param {unknown} error
 * @returns {boolean}
 */
export const isTransient = (error) => hasCode(error, ...TRANSIENT);

/**
 * Whether the server may have carried out a request that failed.
 *
 * @param {unknown} error
 * @returns {boolean}
 */
export const mayHaveTakenEffect = (error) => hasCode(error, 'network', 'unavailable');

/**
 * @param {unknown} error
 * @returns {boolean}
 */
export const needsNewToken = (error) => hasCode(error, ...STALE_TOKEN);

/**
 * @param {string} method
 * @param {string} path relative to /api/v1
 * @param {object} [body]
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, token) {
  const headers = new Headers();
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let response, json;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
    json = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError({ code: 'network' });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new ApiError({ code: 'unavailable', ...json });
  return json;
}

/**
 * A template tag that URL-encodes the interpolated values.
 *
 * @param {TemplateStringsArray} parts
 * @param {...(string | number)} values
 */
export function url(parts, ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}
