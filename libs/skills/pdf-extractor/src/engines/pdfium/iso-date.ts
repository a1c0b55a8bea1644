const PDF_DATE =
  /^(?:D:)?(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:(Z)[0']*|([+-]\d\d)'?(\d\d)?'?)?$/;

/** `D:20240131093000+01'00'` as ISO 8601. A date in another form is kept as it is. */
export function isoDate(date: string | undefined): string | undefined {
  const match = PDF_DATE.exec(date ?? '');
  if (!match) return date;
  const [, year, month, day, hour, minute = '00', second = '00', utc, zone, zoneMinute = '00'] =
    match;
  const calendar = [year, month, day].filter(Boolean).join('-');
  if (!hour) return calendar;
  return `${calendar}T${hour}:${minute}:${second}${zone ? `${zone}:${zoneMinute}` : (utc ?? '')}`;
}
