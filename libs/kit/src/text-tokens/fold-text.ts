import { sify } from 'chinese-conv';

// Pairs that the converter leaves apart, mostly the forms preferred in Hong Kong and Taiwan.
const VARIANT_PAIRS =
  '硷碱 瞭了 藉借 覆复 摺折 菸烟 谘咨 钜巨 迳径 麴曲 壠垄 垅垄 蕓芸 蔘参 腭颚 羣群 閲阅 牀床 ' +
  '麪面 衞卫 枱台 峯峰 鋭锐 鈎钩 繮缰 祕秘 竈灶 糉粽 醣糖 沈沉';
const variants = new Map(VARIANT_PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
const VARIANT = new RegExp(`[${[...variants.keys()].join('')}]`, 'g');

/**
 * One spelling for text that differs only in letter case, character width, ligatures, invisible
 * characters, or Simplified and Traditional Chinese. Chinese is folded character by character, so
 * regional vocabulary stays as it is.
 */
export function foldText(text: string): string {
  if (!/[^\t-~]/.test(text)) return text.toLowerCase();
  return (
    text
      // Normalising would glue the letters TM to the word before.
      .replace(/[™℠]/g, ' ')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{sc=Han}+/gu, (run) => sify(run).replace(VARIANT, (c) => variants.get(c) ?? c))
  );
}
