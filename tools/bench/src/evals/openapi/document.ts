export interface Operation {
  operationId?: string;
}

export interface Document {
  paths: Record<string, Record<string, Operation | undefined>>;
}

export function operationsOf({ paths }: Document) {
  return Object.values(paths).flatMap((pathItem) =>
    ['get', 'head', 'options', 'put', 'post', 'patch', 'delete'].flatMap((method) => {
      const operation = pathItem[method];
      return operation ? [{ pathItem, operation }] : [];
    }),
  );
}
