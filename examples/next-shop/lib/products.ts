import { notFound } from 'next/navigation';

/** A real shop has these in a table. Each product's `sku` is also its video's ref. */
export const products = [
  { sku: 'kettle', name: 'Pour-over kettle', price: '€59' },
  { sku: 'grinder', name: 'Hand grinder', price: '€89' },
  { sku: 'scale', name: 'Brewing scale', price: '€35' },
];

export const productOf = (sku: string) => products.find((each) => each.sku === sku) ?? notFound();
