import Link from 'next/link';
import { connection } from 'next/server';
import { Video } from 'video-style-react';
import { products } from '@/lib/products';
import { getVideoStyle } from '@/lib/video-style';

export default async function ProductList() {
  // The list is rendered for each request, with one query for all of its videos.
  await connection();
  const videoStyle = await getVideoStyle();
  const deliveries = await videoStyle.deliverMany(
    products.map(({ sku }) => sku),
    'card',
  );
  return (
    <>
      <h1>Products</h1>
      <ul className="products">
        {products.map(({ sku, name, price }, index) => {
          const delivery = deliveries[index];
          return (
            <li key={sku}>
              {delivery ? <Video delivery={delivery} /> : <p className="no-video">No video yet</p>}
              <p>
                <Link href={`/products/${sku}`}>{name}</Link> {price}
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}
