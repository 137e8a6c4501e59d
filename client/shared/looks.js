// Light or dark, and high contrast, as classes of <html>. A change is told to the window as `looks`.
// This is no module, as only a plain script runs before the first paint. So it reads what memory.js
// keeps by itself.

{
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const prefix = `sweeproom:${src.slice(location.origin.length, src.lastIndexOf("static/"))}`;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;

  const read = (/** @type {string} */ key) => {
    try {
      return history.state?.[key] ?? JSON.parse(localStorage[prefix + key]);
    } catch {
      // Nothing is chosen, or storage is blocked.
    }
  };
  const apply = () => {
    const before = classList.value;
    classList.toggle("dark", read("theme") === "dark" || (read("theme") !== "light" && system.matches));
    classList.toggle("contrast", read("high_contrast") === true);
    if (classList.value !== before) dispatchEvent(new Event("looks"));
  };
  system.addEventListener("change", apply);
  addEventListener("storage", apply);
  apply();
}
