const SCRIPT = '/service-worker.js';

/** Browsers allow a service worker only on HTTPS and localhost. The client works without it. */
export function registerServiceWorker() {
  // The Content-Security-Policy accepts script URLs only from this Trusted Types policy.
  const policy = Reflect.get(window, 'trustedTypes')?.createPolicy('service-worker', {
    createScriptURL: () => SCRIPT,
  });
  navigator.serviceWorker?.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT).catch(() => {});
}
