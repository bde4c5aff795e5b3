/** @import { AsyncPage } from '../router.js' */
/** @import { Mode } from '../api/types.js' */
import { ensureSession, me } from '../api/session.js';
import { joinQueue } from '../lobby/queue.js';
import { loginPage } from '../pages/login.js';
import { navigate } from '../router.js';
import { toastError } from '../ui/notifications.js';

/**
 * Joins the pool that the path names, in which someone was waiting.
 *
 * @type {AsyncPage}
 */
export async function seekPage([kind, mode, ...figures], signal) {
  const rated = kind === 'rated';
  if (rated && me()?.guest !== false) return loginPage([], signal);
  const [size, players, initialSeconds, incrementSeconds] = figures.map(Number);
  await ensureSession();
  // It leaves this path first, so that neither a reload nor Back searches again.
  await navigate('/', { replace: true });
  const clock = { initialSeconds, incrementSeconds };
  await joinQueue({ mode: /** @type {Mode} */ (mode), size, players, rated, clock }).catch(
    toastError,
  );
  return null;
}
