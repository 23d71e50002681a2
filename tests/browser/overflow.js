// Lists what sticks out of its place in a book. The list becomes the title, where a PDF keeps it.
addEventListener("load", () => {
  const slack = 1; // In pixels.
  const box = (element) => element.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const faults = new Set();
  document.querySelectorAll(".page").forEach((page, index) => {
    const check = (ok, what) => ok || faults.add(`page ${index + 1}: ${what}`);
    for (const element of [page, ...page.querySelectorAll(":not(svg *)")]) {
      if (element != page) check(holds(box(element.parentElement), box(element)), `${element.tagName} sticks out`);
      if (element.tagName != "svg") check(element.scrollWidth <= element.clientWidth + slack, "text is too wide");
    }
    for (const mark of page.querySelectorAll("svg :is(path, circle, rect)"))
      check(holds(box(mark.closest("figure > svg")), box(mark)), "a mark is cut off");
    const figures = [...page.querySelectorAll("figure")].map(box);
    figures.forEach((a, i) => check(!figures.slice(0, i).some((b) => meet(a, b)), "figures overlap"));
  });
  document.title = JSON.stringify([...faults]);
});
