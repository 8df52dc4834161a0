/** What games/views/offline.py writes ahead of the worker's script. */
declare const plan: {
  name: string;
  /** For each address that works with no signal, the kept page that stands in for it. */
  standIns: Record<string, string>;
  otherwise: string;
  leftAlone: string[];
};
