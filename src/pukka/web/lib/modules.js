/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Every `import()` goes through here: `await inTurn(() => import("./x.js"))`. If two are under way
 * at once, WebKit hands out a module that both need before its top-level `await` is over.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function inTurn(load) {
  const loading = last.then(load);
  last = loading.catch(() => {});
  return loading;
}
