import { call, get } from '../api/client.js';
import { ApiError } from '../api/http.js';
import { me } from '../api/session.js';
import { writeStored } from '../storage.js';

/** Subscribes this browser for the current user, and tells the server. Repeating it is harmless. */
export async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = {
    userVisibleOnly: true,
    applicationServerKey: (await get('/notifications/push/key')).publicKey,
  };
  const subscription = await pushManager
    .subscribe(options)
    .catch(async (error) => {
      // A subscription under another key is in the way, as after the server's data was replaced.
      if (error.name !== 'InvalidStateError') throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    })
    .catch(() => Promise.reject(new ApiError({ code: 'push_failed' })));
  await call('PUT', '/notifications/push', subscription.toJSON());
  writeStored('push', me()?.id);
}

/** If the server is not told, the push service's next answer tells it. */
export async function disablePush() {
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  await subscription?.unsubscribe();
  writeStored('push', null);
  if (subscription && me()) {
    await call('DELETE', '/notifications/push', { endpoint: subscription.endpoint });
  }
}
