// Return the visible elements whose text contrast ratio is below the WCAG AA minimum of 4.5.
() => {
  const parseChannels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linearizeChannel = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const computeLuminance = ([red, green, blue]) => 0.2126 * linearizeChannel(red) + 0.7152 * linearizeChannel(green) + 0.0722 * linearizeChannel(blue);
  const getBackground = (element) => {
    const colour = parseChannels(getComputedStyle(element).backgroundColor);
    return colour[3] === 0 ? getBackground(element.parentElement) : colour;
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [...document.body.querySelectorAll(":not(svg *)")]
    .filter((element) => element.checkVisibility() && hasText(element))
    .filter((element) => {
      const luminances = [parseChannels(getComputedStyle(element).color), getBackground(element)].map(computeLuminance);
      return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05) < 4.5;
    })
    .map((element) => element.outerHTML.slice(0, 80));
};
