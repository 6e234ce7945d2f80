// Shows turn alerts, and opens the table when one is tapped. It caches nothing: a stale board is worse than none.
const worker = /** @type {any} */ (self);

/** @param {string} table */
async function pageOf(table) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find((/** @type {{url: string}} */ page) => page.url.includes(`/tables/${table}`));
}

/** Safari ends a subscription after three pushes that show nothing, even with the page in front. */
async function mustShowEveryPush() {
  const subscription = await worker.registration.pushManager.getSubscription();
  return !subscription || new URL(subscription.endpoint).hostname.endsWith(".push.apple.com");
}

/** @param {{title: string, body: string, table: string}} turn */
async function alertTo({ title, body, table }) {
  const watching = Boolean((await pageOf(table))?.focused);
  if (watching && !(await mustShowEveryPush())) return;
  await worker.registration.showNotification(title, {
    body,
    tag: table,
    renotify: !watching,
    silent: watching,
    icon: "static/logo.png",
  });
}

/** @param {string} table */
async function goTo(table) {
  await ((await pageOf(table))?.focus() ?? worker.clients.openWindow(`tables/${table}`));
}

worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(alertTo(event.data.json())));
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.tag));
});
