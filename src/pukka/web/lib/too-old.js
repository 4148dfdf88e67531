// Tells a browser that is too old for the page so. It is no module, and keeps to the JavaScript of
// 2016, so that such a browser can run it. The sentence names the oldest that pass.

const isRecent =
  CSS.supports("selector(&)") && CSS.supports("selector(:has(a))") && "toSorted" in Array.prototype;

/** @param {string} language */
function sayTooOld(language) {
  return fetch(`messages/${language}/errors.json`)
    .then((response) => (response.ok ? response.json() : Promise.reject(response)))
    .then((messages) => {
      const sentence = document.createElement("p");
      sentence.textContent = messages["error.too_old"];
      sentence.lang = language;
      sentence.style.padding = "2em";
      document.body.appendChild(sentence);
    });
}

if (!isRecent) {
  // The page draws in <main>, or nowhere.
  document.body.removeChild(document.getElementsByTagName("main")[0]);
  sayTooOld(navigator.language.split("-")[0]).catch(() => sayTooOld("en"));
}
