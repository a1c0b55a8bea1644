import { gzipSync } from 'node:zlib';
import { readPatentRecords } from './index.js';

async function read(content) {
  const records = [];
  const options = { name: 'export', required: [['title', 'abstract']] };
  for await (const record of readPatentRecords(Buffer.from(content), options)) records.push(record);
  return records;
}

const pump = { id: '7', title: 'Pump', ipc: 'F04B 1/00\nF04D' };
const jsonLine = '{"ID":7,"Title":" Pump ","abstract":null,"ipc":["F04B 1/00","F04D"],"x":{}}';

describe('readPatentRecords', () => {
  it.each([
    ['JSON lines', `\uFEFF\r\n${jsonLine}\r\n\r\n`, 2],
    ['gzipped JSON lines', gzipSync(jsonLine), 1],
    ['CSV', 'My search\n\nPublication Number;Title;I P C\n7;Pump;"F04B 1/00\nF04D"\n', 4],
    ['Chinese headings', '公开（公告）号,发明名称,IPC分类号\n7,Pump,"F04B 1/00\nF04D"', 2],
  ])('reads %s', async (_, content, line) => {
    expect(await read(content)).toEqual([{ line, ...pump }]);
  });

  it.each([
    [`${jsonLine}\n{"title":`, 'export, line 2: this is not a whole JSON object.'],
    [`${jsonLine}\nnull`, 'export, line 2: this is not a whole JSON object.'],
    [`// note\n${jsonLine}`, 'export, line 1: this is not a whole JSON object.'],
    [`[${jsonLine}]`, 'export is one JSON array.'],
    ['{"title":{"en":"Pump"}}', 'export, line 1: "title" is not text'],
    ['{"id":9007199254740993}', 'export, line 1: "id" is not text'],
    ['id,ipc\n7,F04B', 'export has no column "title" or "abstract"'],
    [gzipSync(jsonLine).subarray(0, 30), 'export is a damaged or incomplete gzip file.'],
  ])('names the cause, case %#', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
