import { createHash } from 'node:crypto';

export type Picker = <Item>(items: readonly Item[]) => Item;

/** Returns a function that picks from lists, in an order that the seed decides. */
export function seededPick(seed: string): Picker {
  let draws = 0;
  return <Item>(items: readonly Item[]) => {
    const draw = createHash('sha256')
      .update(`${seed} ${(draws += 1)}`)
      .digest()
      .readUInt32BE();
    return items[draw % items.length] as Item;
  };
}

/** Returns a function that deals the items like cards, so that none comes again before all have come. */
export function dealer<Item>(items: readonly Item[], pick: Picker): () => Item {
  let deck: Item[] = [];
  return () => {
    if (deck.length === 0) deck = [...items];
    const item = pick(deck);
    deck.splice(deck.indexOf(item), 1);
    return item;
  };
}
