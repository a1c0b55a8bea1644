/** What exports call each field, best first: plain names, then those of the usual search services. */
export const COLUMNS = {
  id: [
    ...['id', 'publication number', 'patent number', 'display key', 'document id', 'lens id'],
    ...['patent id', 'publication no', 'patent no', 'application id', 'application number'],
    ...['公开(公告)号', '公开号', '公開號', '申请号', '申請號'],
  ],
  title: [
    ...['title', 'invention title', 'patent title', 'title of invention'],
    ...['标题', '发明名称', '专利名称', '名称', '專利名稱'],
  ],
  abstract: ['abstract', 'patent abstract', '摘要'],
  claims: ['claims', 'claim', 'first claim', '权利要求', '申請專利範圍'],
  ipc: [
    ...['ipc', 'ipcr', 'ipc classifications', 'ipcr classifications', 'ipc codes', 'ipc code'],
    ...['ipc class', 'int cl', 'ipc分类号', '分类号', '主分类号', '國際分類號'],
  ],
  date: ['date', 'publication date', 'patent date', '公开(公告)日', '公开日', '公開日'],
  source: ['source'],
  broad: ['broad'],
} as const;

export type Field = keyof typeof COLUMNS;
