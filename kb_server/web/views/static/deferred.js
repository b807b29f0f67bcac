// Replaces the content of each element that has `data-deferred-url`. If the request fails, its link stays.
(() => {
  function loadFragments() {
    document.querySelectorAll("[data-deferred-url]").forEach(async (element) => {
      const response = await fetch(element.dataset.deferredUrl).catch(() => null);
      if (response?.ok) element.innerHTML = await response.text();
    });
  }

  loadFragments();
  document.addEventListener("pagereplace", loadFragments);
})();
