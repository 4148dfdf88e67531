// Shows what the server pushes, and opens its table on a tap. It handles no request.

// @ts-nocheck: a service worker's globals cannot be checked beside a page's.

const PAGE = new URL("..", location.href).href;

addEventListener("push", (event) => {
  const { title, body, table } = event.data.json();
  const look = { body, tag: table, renotify: true, icon: `${PAGE}art/icon-192.png` };
  event.waitUntil(self.registration.showNotification(title, look));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(`${PAGE}#/t/${event.notification.tag}`));
});

async function openTable(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}
