/** Frequent words that tell these languages apart even when their accents are misread. */
const COMMON_WORDS = Object.entries({
  eng: 'the of and to is that for with are this from which be by or',
  deu: 'der die und das ist nicht mit den von ein eine einer sich auf wird dem zu werden',
  fra: 'le les et est une dans pour qui sur pas du au avec sont par ce aux',
  spa: 'el los las y es por con para una su como pero sus al',
  ita: 'il di che per non gli della sono nel alla delle dei anche',
  por: 'os uma com em ao dos das pelo pela foi mais seu',
  nld: 'het een van dat niet zijn voor met wordt ook aan bij',
  pol: 'nie jest na przez oraz dla jak czy tego od',
  swe: 'och att som med av ett till har inte',
  tur: 've bir bu ile olarak daha gibi olan',
}).map(([language, words]) => ({ language, words: new Set(words.split(' ')) }));

/** The Tesseract code of a text's language, if it is clear and written in Latin letters. */
export function latinLanguageOf(text: string): string | undefined {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const [best, second] = COMMON_WORDS.map(({ language, words: common }) => {
    const found = words.filter((word) => common.has(word));
    return { language, count: found.length, kinds: new Set(found).size };
  }).sort((a, b) => b.count - a.count);
  const clear =
    best &&
    best.kinds >= 3 &&
    best.count >= 0.08 * words.length &&
    best.count >= 2 * (second?.count ?? 0);
  return clear ? best.language : undefined;
}
