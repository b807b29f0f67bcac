// Keeps unsubmitted input, selected files and expanded sections when the language changes, by replacing the page
// in place. A page without such state navigates normally.
(() => {
  const CONTROLS = "input:not([type=hidden]), textarea, select";
  let initialOpenSections;
  let pendingRequest;

  function getStateProperty(element) {
    if (element.matches("details")) return "open";
    return { checkbox: "checked", radio: "checked", file: "files" }[element.type] ?? "value";
  }

  function isModified(element) {
    if (element.matches("details")) return element.open !== initialOpenSections.has(element);
    if (element.matches("select")) {
      return element.selectedIndex !== Math.max(0, [...element.options].findIndex((option) => option.defaultSelected));
    }
    if (getStateProperty(element) === "checked") return element.checked !== element.defaultChecked;
    return element.value !== element.defaultValue;
  }

  // Keys do not depend on the language, although the order of forms and checkboxes can.
  function indexElements() {
    const elements = new Map();
    const counts = new Map();
    for (const element of document.querySelectorAll(`${CONTROLS}, details`)) {
      const form = element.form ?? element.querySelector("form");
      const option = getStateProperty(element) === "checked" ? element.value : "";
      const group = JSON.stringify([form?.getAttribute("id"), element.type, element.id, element.name, option]);
      counts.set(group, (counts.get(group) ?? 0) + 1);
      elements.set(group + counts.get(group), element);
    }
    return elements;
  }

  function findModifiedElements() {
    return [...indexElements()].filter(([, element]) => isModified(element));
  }

  function replacePage(page, url) {
    const modifiedElements = findModifiedElements();
    document.documentElement.lang = page.documentElement.lang;
    document.title = page.title;
    document.body.replaceWith(page.body);
    history.replaceState(null, "", url + location.hash);
    document.dispatchEvent(new Event("pagereplace"));
    restoreState(modifiedElements);
  }

  function restoreState(modifiedElements) {
    const elements = indexElements();
    for (const [key, source] of modifiedElements) {
      const property = getStateProperty(source);
      if (elements.has(key)) elements.get(key)[property] = source[property];
    }
  }

  async function fetchPage(control, signal) {
    const options = { signal, headers: { Accept: "text/html" } };
    if (control.form) {
      const fields = new FormData(control.form);
      options.method = "POST";
      options.body = control.form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
    }
    const response = await fetch(control.href ?? control.formAction, options);
    if (response.status >= 500) throw new Error(`HTTP status ${response.status}`);
    return [new DOMParser().parseFromString(await response.text(), "text/html"), response.url];
  }

  async function switchLanguage(event) {
    const control = event.target.closest("a, button");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey || !findModifiedElements().length) return;
    event.preventDefault();
    pendingRequest?.abort();
    pendingRequest = new AbortController();
    try {
      replacePage(...(await fetchPage(control, pendingRequest.signal)));
    } catch (error) {
      if (error.name !== "AbortError") alert(control.closest("nav").dataset.failureMessage);
    }
  }

  function initializePage() {
    initialOpenSections = new Set(document.querySelectorAll("details[open]"));
    document.querySelector("nav.languages").addEventListener("click", switchLanguage);
  }

  initializePage();
  document.addEventListener("pagereplace", initializePage);
})();
