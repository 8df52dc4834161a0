/** As much of htmx as the site uses. django-htmx ships the script, and no types. */
declare const htmx: {
  swap(target: Element, markup: string, how: { swapStyle: string; settleDelay?: number }): void;
};
