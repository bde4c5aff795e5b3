/** Longer than the server holds a poll of a ticket. */
const TIMEOUT_MS = 35_000;

const TRANSIENT = ['network', 'unavailable', 'engine_busy', 'rate_limited', 'request_timeout'];
const STALE_TOKEN = ['token_expired', 'token_revoked', 'invalid_token'];

/** A refusal by the server, or, with the code `network`, no answer. */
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
 * Whether the same request may succeed in a moment.
 *
 * @param {unknown} error
 * @returns {boolean}
 */
export const isTransient = (error) => hasCode(error, ...TRANSIENT);

/**
 * @param {unknown} error
 * @returns {boolean}
 */
export const needsNewToken = (error) => hasCode(error, ...STALE_TOKEN);

/**
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {object} [body]
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, token) {
  const headers = new Headers();
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  let response, answer;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError({ code: 'network' });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new ApiError({ code: 'unavailable', ...answer });
  return answer;
}

/**
 * A template tag that escapes what is put into a URL.
 *
 * @param {TemplateStringsArray} parts
 * @param {...(string | number)} values
 */
export function url(parts, ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}
