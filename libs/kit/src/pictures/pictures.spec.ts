import { splitPictures } from './index.js';

it('numbers the pictures at any depth, and keeps what stands beside them', () => {
  const [a, b] = ['YQ==', 'Yg=='].map((base64) => ({ mediaType: 'image/png', base64 }));
  expect(splitPictures({ frames: [{ image: a }, { ...b, width: 2 }] })).toEqual({
    data: {
      frames: [
        { image: { mediaType: 'image/png', picture: 1 } },
        { mediaType: 'image/png', width: 2, picture: 2 },
      ],
    },
    pictures: [a, b],
  });
});

it('leaves other data alone, base64 files too', () => {
  const data = { file: { mediaType: 'application/pdf', base64: 'YQ==' }, rows: [[null]] };
  expect(splitPictures(data).data).toBe(data);
});
