"""A script for any browser, which lists whatever is drawn where it should not be."""

FAULTS = """() => {
  const faults = [];
  const report = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 90)}`);
  const visible = selector => [...document.querySelectorAll(selector)].filter(each =>
    each.getClientRects().length && !each.closest(".unseen, details:not([open]) > :not(summary)"));
  const box = element => element.getBoundingClientRect();
  const textBox = element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    if (element.lastElementChild?.matches(".unseen")) range.setEndBefore(element.lastElementChild);
    return box(range);
  };
  const within = (inner, outer, slack = 1) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) {
    const wide = visible("body *").filter(each => box(each).right > page.clientWidth + 0.5);
    const long = visible("body *").filter(each => textBox(each).right > page.clientWidth + 0.5);
    report("wider than the window", wide[0] ?? long.at(-1) ?? document.body);
  }
  for (const piece of visible(":is(.tile, .square, .die, .chip, .sum, .slots li, b, small)")) {
    const felt = piece.closest("[data-felt]");
    if (felt && !within(box(piece), box(felt))) report("outside its felt", piece);
  }
  for (const piece of visible(".tile, .square")) {
    const {width, height} = box(piece);
    if (width < 15 || Math.abs(width - height) > 1.5) report("not a square", piece);
    const beside = piece.closest("[data-felt]").querySelectorAll(".sum, .totals, .hand, .chip");
    if ([...beside].some(each => overlap(box(piece), box(each)))) report("covers a figure", piece);
  }
  for (const figure of visible(".tile, .square b")) {
    if (figure.textContent && textBox(figure).width < 2) report("too small to see", figure);
  }
  // A line of type is taller than its digits, so there is more slack above and below.
  for (const figure of visible(":is(.square, .chip) :is(b, small), .month small")) {
    const fits = within(textBox(figure), box(figure.parentElement), 4);
    if (figure.textContent && !fits) report("cut", figure);
  }
  for (const figure of visible(".tile, .slots li, .figures dd, .sum, .button, .felt b")) {
    if (!within(textBox(figure), box(figure), Infinity)) report("cut", figure);
  }
  return faults;
}"""


SHIFTS = """() => new Promise(resolve => {
  let total = 0;
  new PerformanceObserver(list => list.getEntries().forEach(each => total += each.value))
    .observe({type: "layout-shift", buffered: true});
  setTimeout(() => resolve(total), 1200);
})"""
