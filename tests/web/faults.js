// What is wrong with the page as it is laid out now.
(names) => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const details of document.querySelectorAll("details")) details.open = true;
  fitTables();

  const light = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const words = new RegExp([...names, "[A-Za-zÀ-ž]+", "[\\d.]+"].join("|"), "g");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility() || element.closest("svg, select, result-disc")) continue;
    const contrast = light(getComputedStyle(element).color) / light(behind(element));
    if (contrast < 4.5 && 1 / contrast < 4.5) faults.push(`faint: ${node.data}`);
    // Only a bracket, or a table that keeps its names in view, may go on to the side.
    const frame = element.closest(".scroll");
    const right = frame?.querySelector(".key, .tie") ? Infinity : (frame?.getBoundingClientRect().right ?? width);
    for (const word of node.data.matchAll(words)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      const isName = element.closest("a, td, th, .name, summary") || word[0] < "\u3000";
      if (isName && new Set(boxes.map((box) => Math.round(box.top))).size > 1) faults.push(`broken: ${word[0]}`);
      if (boxes.some((box) => box.right > right + 1)) faults.push(`clipped: ${word[0]}`);
    }
  }

  for (const frame of document.querySelectorAll(".scroll:has(td.key)")) {
    for (const to of [10000, 120, 0]) {
      frame.scrollLeft = to;
      const edges = frame.getBoundingClientRect();
      const keys = [...frame.querySelector("tbody tr").querySelectorAll(".key")].map((key) => key.getBoundingClientRect());
      const covered = keys.some((key, i) => i && key.left < keys[i - 1].right - 1);
      if (covered || keys.some((key) => key.left < edges.left - 1 || key.right > edges.right + 1)) {
        faults.push("names or points are out of view");
      }
    }
  }
  const ticks = [...document.querySelectorAll(".part:not([hidden]) .tick")].map((tick) => tick.getBoundingClientRect());
  if (ticks.some((tick, i) => tick.right > width || (i && tick.left < ticks[i - 1].right))) faults.push("dates overlap");
  return [...new Set(faults)];
}
