type Opaque =
  | string
  | number
  | boolean
  | bigint
  | symbol
  | null
  | undefined
  | Uint8Array
  | Date
  | ((...args: never[]) => unknown);

export type DeepReadonly<Type> = Type extends Opaque
  ? Type
  : Type extends readonly (infer Item)[]
    ? Item[] extends Type
      ? readonly DeepReadonly<Item>[]
      : { readonly [Key in keyof Type]: DeepReadonly<Type[Key]> }
    : Type extends object
      ? { readonly [Key in keyof Type]: DeepReadonly<Type[Key]> }
      : Type;
