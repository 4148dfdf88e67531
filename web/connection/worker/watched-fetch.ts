// A download that tells of its progress, and fails if it stalls with its connection open.

import { discard } from "./discard.ts";

const STALL_MS = 30_000;

export async function watchedFetch(address: string, onReceived?: (bytes: number) => void) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const { ok, body, headers } = await fetch(address, { cache: "no-cache", signal: stall.signal });
  if (!ok || !body) throw new Error(`${address} is missing.`);
  const [reader, chunks] = [body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
  for (let chunk; (chunk = (await reader.read()).value);) {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
    onReceived?.(chunk.length);
    chunks.push(chunk);
  }
  clearTimeout(timer);
  const whole = new Blob(chunks);
  discard(...chunks.map(({ buffer }) => buffer));
  // A fresh answer, since a page may not be opened from one that was redirected.
  return new Response(whole, { headers: { "Content-Type": headers.get("Content-Type") ?? "" } });
}
