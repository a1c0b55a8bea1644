import { isSymbol, type Token } from '../../sql/tokenize.js';

// Keywords that a bracket may follow, and built-in functions that only compute. A name that is
// missing here costs time, and nothing else.
const STATELESS = new Set(
  `select from where and or not in on as by join using over exists any all some union except intersect when then
  else case having values row like between distinct interval with lateral index key partition against match
  count sum avg min max group_concat stddev std variance row_number rank dense_rank lag lead ntile first_value
  last_value percent_rank cume_dist cast convert decimal char binary coalesce ifnull nullif if isnull greatest least
  abs round floor ceil ceiling truncate mod pow power sqrt exp ln log sign concat concat_ws lower upper length
  char_length substr substring substring_index left right trim ltrim rtrim replace instr locate lpad rpad format
  now curdate current_date current_timestamp date time year quarter month week day hour minute second dayofweek
  dayname monthname weekday extract date_add date_sub date_format datediff timestampdiff timestampadd str_to_date
  last_day unix_timestamp from_unixtime json_extract json_unquote json_object json_array database hex`.split(
    /\s+/,
  ),
);

/** Whether a statement could set a variable or take a lock: it has `:=`, or calls an unknown function. */
export function mayLeaveState(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind, text }, index) => {
    if (kind === 'directive' || kind === 'variable' || text === ':=') return true;
    if ((kind !== 'word' && kind !== 'name') || !isSymbol(tokens[index + 1], '(')) return false;
    return kind === 'name' || !STATELESS.has(text) || isSymbol(tokens[index - 1], '.');
  });
}
