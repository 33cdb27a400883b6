const UPDATE_CHECK_MILLISECONDS = 6 * 3_600_000;

/** Stores the app for offline use, where the browser and the address allow. Play does not depend on it. */
export async function keepForOffline(): Promise<void> {
  // Only the hosted build has a manifest, and a service worker to go with it.
  if (!document.querySelector('link[rel=manifest]')) return;
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    // A browser looks for a new version when a page loads, and a cabinet's page may stay open for weeks.
    setInterval(() => void registration.update().catch(() => {}), UPDATE_CHECK_MILLISECONDS);
  } catch {
    // Plain HTTP and blocked storage both rule a service worker out.
  }
}
