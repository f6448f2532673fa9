export interface Stack {
  item: string;
  count: number;
}

/** What a bank holds, or what is on its way from one owner to another. */
export interface Goods {
  zen: number;
  items: Stack[];
}
