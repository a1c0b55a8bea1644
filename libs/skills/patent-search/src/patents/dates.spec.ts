import fc from 'fast-check';
import { dayOf, patentKey, serialOf } from '../store/patent-key.js';
import { dayNumber, readDate } from './dates.js';

describe('readDate', () => {
  it.each([
    '2019-03-25',
    '20190325',
    '2019/3/25',
    '2019.03.25',
    '2019年3月25日',
    '２０１９－０３－２５',
    '25.03.2019',
    '25/03/2019',
    '3/25/2019 12:00:00 AM',
    '25-Mar-2019',
    'March 25th, 2019',
    '2019-03-25T23:00:00-05:00',
  ])('reads %s', (text) => expect(readDate(text)).toEqual({ date: '2019-03-25' }));

  it.each([
    ['2019', undefined, { date: '2019' }],
    ['Sept 2019', undefined, { date: '2019-09' }],
    ['01/02/2020', undefined, { problem: 'ambiguous' }],
    ['01/02/2020', 'dayFirst', { date: '2020-02-01' }],
    ['01/02/2020', 'monthFirst', { date: '2020-01-02' }],
    ['25/03/2019', 'monthFirst', { problem: 'invalid' }],
  ])('reads %s with order %s', (text, order, reading) => {
    expect(readDate(text, order)).toEqual(reading);
  });

  it.each(['2019-02-29', '2019-13-01', '25/03/19', '43549', '0001-01-01', 'soon 2019'])(
    'refuses %s',
    (text) => {
      expect(readDate(text)).toEqual({ problem: 'invalid' });
    },
  );
});

it('keeps the serial number and the order of days in a key', () => {
  const day = fc
    .date({ min: new Date('1700-01-01'), max: new Date('2200-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  fc.assert(
    fc.property(day, day, fc.nat(500_000_000), fc.nat(), (a, b, serial, length) => {
      const key = patentKey(serial, a, length);
      expect(serialOf(key)).toBe(serial);
      expect(dayOf(key) < dayNumber(b, 'first')).toBe(a < b);
    }),
    { seed: 1 },
  );
});

it('reads any text as a problem, or as a date that reads back the same', () => {
  const piece = fc.constantFrom(
    ...'2019 0000 3 05 31 99 mar th T 10:30 年 / . - , ５ x'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 7 }), (text) => {
      const reading = readDate(text, 'dayFirst');
      expect(reading).toEqual(reading.date ? readDate(reading.date) : { problem: 'invalid' });
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
