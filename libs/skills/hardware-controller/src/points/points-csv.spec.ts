import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../test/sets.js';
import { modbusFormat } from '../drivers/modbus/point-format.js';
import { loadPoints } from './load-points.js';

function load(content, encoding?) {
  const folder = scratch();
  writeFileSync(join(folder, 'points.csv'), content);
  return loadPoints({ path: 'points.csv', encoding }, modbusFormat('ABCD'), folder);
}

it('reads a vendor sheet as it reads a clean file', () => {
  const clean = load(`name,table,address,type,order,scale,unit,writable,min,max,interlocks
temperature,input,0,float32,CDAB,,°C,false,,,
setpoint,holding,10,uint16,,0.1,°C,true,-5,1250.5,door = false & temperature <= 300.5
door,coil,6,boolean,,,,,,,`);
  const sheet = `Oven 3 register map;;\r
\r
Tag Name;Register;Register Type;Data Type;Byte Order;Multiplier;Units;Access;Writable;Min;Max;Interlock\r
Measurements;;;\r
temperature;30001;Input Register;REAL;cdab;-;°C;R;no;;;\r
Reserved;30003;Input Register;WORD\r
setpoint;40.011;HR;WORD;;0,1;°C;R/W;YES;-5;1.250,5;door=FALSE&temperature<=300,5\r
door;7;Coil;BOOL;;;;R/W;;;;\r
`;
  const vendor = load(Buffer.from(sheet, 'latin1'), 'windows-1252');
  expect(vendor.map((point) => ({ ...point, reference: undefined }))).toEqual(clean);
  expect(clean[1]).toMatchObject({
    table: 'holding',
    address: 10,
    scale: 0.1,
    max: 1250.5,
    interlocks: [
      { point: 'door', equals: false },
      { point: 'temperature', max: 300.5 },
    ],
  });
});

it('takes hexadecimal, six-digit references, and a high wire address that says it is one', () => {
  const rows = 'a,holding,0x10,,int\nb,,,465536,int\nc,ＨＲ,"40,011",,int\nd,,,00011,';
  expect(load(`name,table,wire address,reference,type\n${rows}`)).toMatchObject([
    { address: 16 },
    { table: 'holding', address: 65535 },
    { address: 40011 },
    { table: 'coil', address: 10 },
  ]);
});

it.each([
  ['name,table,address,type\na,holding,40011,int', /line 2: the address 40011 looks like a manual/],
  ['name,reference,type\na,11,int', /line 2: a has the reference 11, which names no table/],
  ['name,reference,offset,type\na,40011,10,int', /line 2: the offset equals the address/],
  ['name,reference,type,gain\na,40011,int,10', /line 1: the column "gain" seems to change values/],
  ['name;reference;type;max\na;40011;int;1.250', /line 2: "1.250" may mean 1250 or 1.250/],
  ['name,reference,type,max\na,40011,int,"1,250"', /line 2: "1,250" may mean 1250 or 1.250/],
  ['name,reference,type,scale\na,40011,int,1/10', /line 2: "1\/10" is not a number/],
  ['name,reference,type\na,40011,long', /line 2: .*type/],
  ['name,reference,type,order\na,40011,real,little endian', /line 2: .*order/],
  ['name,reference,type,writable\na,40011,int,maybe', /line 2: .*writable/],
  ['name,reference,type,writable\na,40011,int,yes', /line 2: a is a writable number, so it needs/],
  ['name,reference,type,interlocks\na,40011,int,b < 5', /line 2: "b < 5" is not a condition/],
  ['name,reference,type\na,40011,int\n\na,40012,int', /line 4: a is declared twice/],
  ['name,reference,type\n,40011,int', /line 2: the point has no name/],
  ['name,type\na,int', /has no column "address" or "reference"/],
  ['name,address', /has a header, but no points/],
  [Buffer.from('name,reference,unit\na,00001,°C', 'latin1'), /cannot be read as utf-8/],
])('refuses %j', (content, message) => {
  expect(() => load(content)).toThrow(message);
});
