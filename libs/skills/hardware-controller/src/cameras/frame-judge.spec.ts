import { FrameJudge } from './frame-judge.js';

const lines = {
  K: '[Parsed_showinfo_2 @ 0x1] [info] n:  12 pts: 9 fmt:yuvj420p s:64x36 i:P iskey:1 type:I',
  p: '[Parsed_showinfo_2 @ 0x1] [info] n:1300 pts: 9 fmt:yuvj420p s:64x36 i:P iskey:0 type:P',
  '!': '[h264 @ 0x2] [info] concealing 40 DC, 40 AC, 40 MV errors in P frame',
};

it.each([
  ['ppKpp', '--+++'],
  ['Kp!pppKp', '++---++'],
  ['Kpp!KppKp', '+++---++'],
])('trusts frames only from a clean key frame on: %s', (stream, expected) => {
  const judge = new FrameJudge();
  const verdicts = [...stream].flatMap((event) => judge.judge(lines[event]) ?? []);
  expect(verdicts.map((whole) => (whole ? '+' : '-')).join('')).toBe(expected);
});
