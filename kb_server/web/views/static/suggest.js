// Search suggestions as an ARIA combobox. Without this script, the search is an ordinary form.
function initializeSuggestions() {
  const DEBOUNCE_MS = 100;
  const form = document.querySelector("form.search");
  const input = form.elements.q;
  const list = createElement("ul", { id: "suggestions", className: "suggestions", hidden: true, tabIndex: -1 });
  let activeIndex = -1;
  let timer;
  let pendingRequest;

  function createElement(name, properties, ...children) {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  }

  function activateOption(index) {
    activeIndex = index;
    [...list.children].forEach((item, itemIndex) => item.setAttribute("aria-selected", itemIndex === index));
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", list.children[index].id);
    list.children[index].scrollIntoView({ block: "nearest" });
  }

  function showOptions(options) {
    list.replaceChildren(...options);
    list.hidden = !options.length;
    input.setAttribute("aria-expanded", !list.hidden);
    activateOption(-1);
  }

  function cancelUpdate() {
    clearTimeout(timer);
    pendingRequest?.abort();
  }

  function closeList() {
    cancelUpdate();
    showOptions([]);
  }

  // The server renders the options, localized and escaped.
  async function fetchOptions(q, signal) {
    const query = new URLSearchParams({ q });
    const response = await fetch(`${form.dataset.root}/search/suggestions?${query}`, { signal });
    return [...createElement("ul", { innerHTML: response.ok ? await response.text() : "" }).children];
  }

  function updateOptions() {
    pendingRequest = new AbortController();
    fetchOptions(input.value, pendingRequest.signal).then(showOptions, (error) => error.name === "AbortError" || showOptions([]));
  }

  function scheduleUpdate() {
    cancelUpdate();
    activateOption(-1);
    timer = setTimeout(updateOptions, DEBOUNCE_MS);
  }

  function handleInputKey(event) {
    if (event.isComposing) return; // these keys belong to the input method
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const positionCount = list.children.length + 1; // includes the input itself
    if (step && list.hidden) scheduleUpdate();
    else if (step) activateOption(((activeIndex + 1 + step + positionCount) % positionCount) - 1);
    else if (event.key === "Enter" && activeIndex >= 0) location.assign(list.children[activeIndex].dataset.href);
    else if (event.key === "Escape" && !list.hidden) closeList();
    else return;
    event.preventDefault();
  }

  function handlePageKey(event) {
    const isTyping = event.target.closest("input, textarea, select");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.select();
    input.focus();
  }

  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", input.getAttribute("aria-label"));
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.setAttribute("aria-expanded", false);
  form.append(list);
  document.body.addEventListener("keydown", handlePageKey);
  input.addEventListener("input", scheduleUpdate);
  input.addEventListener("keydown", handleInputKey);
  input.addEventListener("blur", closeList);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keep the focus in the input
  list.addEventListener("click", (event) => {
    const item = event.target.closest("li");
    if (item) location.assign(item.dataset.href);
  });
}

initializeSuggestions();
document.addEventListener("pagereplace", initializeSuggestions);
