/**
 * Frees megabytes now, by posting them to nobody. A worker may never collect its garbage, and in
 * Chromium `transfer(0)` does not free a buffer that came from the browser or has been given to it.
 */
export function discard(...buffers: ArrayBuffer[]) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [...new Set(buffers)]);
  port1.close();
}
