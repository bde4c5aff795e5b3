const SCRIPT = '/service-worker.js';

/** Browsers allow a service worker only on HTTPS and localhost. The client works without it. */
export function keepPageOffline() {
  // The Content-Security-Policy takes a script's URL only from this named policy.
  const policy = Reflect.get(window, 'trustedTypes')?.createPolicy('service-worker', {
    createScriptURL: () => SCRIPT,
  });
  navigator.serviceWorker?.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT).catch(() => {});
}
