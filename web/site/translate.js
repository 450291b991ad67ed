// Picks the page's language, and words the cover in it. It is written into the page, and `language.js` goes on from here.

{
  /** @type {Record<string, Record<string, string>>} What each English text is, by language. */
  const translations = JSON.parse(document.getElementById("translations")?.textContent ?? "");
  const wanted = [new URLSearchParams(location.search).get("language")];
  try {
    wanted.push(localStorage.getItem("switchback-language"));
  } catch {
    // Storage is blocked.
  }
  const tags = [...wanted, ...navigator.languages].map((tag) => (tag ?? "").toLowerCase().split(/[-_]/)[0]);
  const tag = tags.find((tag) => tag === "en" || Object.hasOwn(translations, tag)) ?? "en";
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("#cover, #cover *")) {
    for (const part of [...element.attributes, ...element.childNodes]) {
      const text = translations[tag]?.[part.nodeValue ?? ""];
      if (text) part.nodeValue = text;
    }
  }
}
