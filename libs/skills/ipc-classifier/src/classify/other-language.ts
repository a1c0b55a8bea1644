import type { Token } from '@agent-skills/kit/text-tokens';

// General language detectors guess on a title of five technical words. Here the model's own
// vocabulary does most of the work, and these lists cover the words that join a title together.

const wordSet = (words: string) => new Set(words.split(/\s+/));

/** Words of patent titles in other Latin-script languages that English never uses. */
const FOREIGN = wordSet(`und zur zum für fuer einer eines einem einen eine verfahren vorrichtung
  herstellung anordnung sowie dessen deren procédé procede dispositif appareil avec dans une leur
  système systeme méthode procedimiento dispositivo aparato método metodo sistema processo
  procedimento aparelho uma della delle degli voor het een werkwijze inrichting och för förfarande
  anordning fremgangsmåde sposób urządzenie oraz için yöntemi untuk dengan yang menetelmä laite
  způsob zařízení eljárás pentru phương`);

/** Joining words that English has only now and then, as in "die casting" or "de-icing". */
const MAYBE_FOREIGN = wordSet(`der die das des dem den mit von aus bei auf ein de du la le les et un
  en pour sur au aux par el los las del y para con por una da do dos em com um di il per met
  att og av til ve bir dan ja na`);

/** English words that other languages share. */
const SHARED = wordSet('a an as at by e for g i in is on one or s to');

/** Forms that only Japanese uses, which give away a title with no kana. */
const JAPANESE_CHARACTERS =
  /[発図変気転処剤圧駆検録伝薬経対実単拡続焼鉄軽増歯縦関広価収応読絵緑乗豊営釈]/gu;

/** Whether a text is mainly in a language other than English or Chinese. */
export function isOtherLanguage(
  tokens: readonly Token[],
  knows: (token: Token) => boolean,
): boolean {
  let [foreign, supported, unknown, characters, japanese] = [0, 0, 0, 0, 0];
  const doubtful = new Set<string>();
  for (const token of tokens) {
    const { kind, text } = token;
    if (kind === 'han') {
      characters += text.length;
      japanese += text.match(JAPANESE_CHARACTERS)?.length ?? 0;
    } else if (kind === 'stop') supported += SHARED.has(text) ? 0.25 : 2;
    else if (kind !== 'word') continue;
    else if (FOREIGN.has(text)) foreign += 2.5;
    else if (MAYBE_FOREIGN.has(text)) doubtful.add(text);
    else if (!/[^ -~]/.test(text)) {
      if (knows(token)) supported += 0.5;
      else unknown++;
    } else if (/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(text)) japanese += text.length;
    else foreign += foreignnessOf(token, knows);
  }
  if (japanese > 0 && 12 * japanese >= characters + 4 * supported) return true;
  supported += characters / 2;
  const marked = foreign + doubtful.size;
  // Unknown words alone are jargon or noise, unless a whole passage has next to no English.
  if (marked === 0) return unknown >= 12 && unknown > 3 * supported && supported > 0;
  const evidence = marked + 0.5 * unknown;
  return evidence >= 2 && evidence > supported + (foreign === 0 ? 0.5 : 0);
}

/** For a word with letters beyond ASCII. Formulas have Greek letters, and names have accents. */
function foreignnessOf(token: Token, knows: (token: Token) => boolean): number {
  if (/[^\p{sc=Latin}\p{sc=Greek}\p{sc=Common}\p{sc=Inherited}]|\p{sc=Greek}{4}/u.test(token.text))
    return Math.max(2, token.text.length / 4);
  // People type a German sharp s for a beta.
  if (/\p{sc=Greek}|^ß/u.test(token.text)) return 0;
  return knows(token) ? 0.5 : 2;
}
