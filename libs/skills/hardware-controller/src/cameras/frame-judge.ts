const FRAME_LINE = /Parsed_showinfo.*\bn: *\d+ .*\biskey:(\d)/;
const DAMAGE =
  /concealing \d+|error while decoding|corrupt|Could not find ref|Missing reference|missed \d+ packets|Error parsing NAL|overread|EOI missing/i;
/** A decoder reports damage when it decodes a frame, which may be a few frames before it shows it. */
const REORDERED_FRAMES = 2;

/**
 * Reads ffmpeg's log to tell which frames are whole. A frame builds on those before it, so none
 * is whole before the first key frame, or between any damage and the next key frame.
 */
export class FrameJudge {
  private whole = false;
  private framesSinceDamage = Infinity;

  /** The verdict on the next frame, if this line announces one. */
  judge(line: string): boolean | undefined {
    const key = FRAME_LINE.exec(line)?.[1];
    if (key === undefined) {
      if (DAMAGE.test(line)) [this.whole, this.framesSinceDamage] = [false, 0];
      return undefined;
    }
    if (key === '1' && this.framesSinceDamage >= REORDERED_FRAMES) this.whole = true;
    this.framesSinceDamage += 1;
    return this.whole;
  }
}
