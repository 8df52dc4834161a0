/** As much of htmx as the site uses. django-htmx ships the script, and no types. */
declare const htmx: {
  trigger(element: Element, event: string): void;
  onLoad(callback: (element: Element) => void): void;
};
