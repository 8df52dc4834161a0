/** What games/views/offline.py writes ahead of the worker's script. */
declare const site: { plan: string; leftAlone: string[]; lastResort: string };

/** What is at the address `site.plan`. */
interface Plan {
  name: string;
  /** For each address that works with no signal, the offline page that stands in for it. */
  standIns: Record<string, string>;
  otherwise: string;
}
