/** A subclass or group of the International Patent Classification. */
export interface IpcSymbol {
  /** `G06F 17/30`, or `G06F` alone. */
  readonly symbol: string;
  /** `G` */
  readonly section: string;
  /** `G06` */
  readonly class: string;
  /** `G06F` */
  readonly subclass: string;
  /** `17` */
  readonly mainGroup?: string;
  /** `30`, or `00` for the main group itself. */
  readonly subgroup?: string;
  /** `2006.01` */
  readonly version?: string;
}

/** A main group is a number, but a subgroup reads as decimals: 017/300 is 17/30. */
export function ipcSymbol(subclass: string, mainGroup?: string, subgroup = '00'): IpcSymbol {
  const place = { section: subclass.slice(0, 1), class: subclass.slice(0, 3), subclass };
  if (mainGroup === undefined) return { symbol: subclass, ...place };
  const group = {
    mainGroup: String(Number(mainGroup)),
    subgroup: subgroup.replace(/0+$/, '').padEnd(2, '0'),
  };
  return { symbol: `${subclass} ${group.mainGroup}/${group.subgroup}`, ...place, ...group };
}

/** From the section down to a well-formed symbol: `G`, `G06`, `G06F`, `G06F 17/00`, `G06F 17/30`. */
export function ipcLineage(symbol: string): string[] {
  const lineage: string[] = [];
  for (const length of [1, 3, 4]) if (length < symbol.length) lineage.push(symbol.slice(0, length));
  if (symbol.includes('/') && !symbol.endsWith('/00'))
    lineage.push(`${symbol.slice(0, symbol.indexOf('/'))}/00`);
  lineage.push(symbol);
  return lineage;
}
