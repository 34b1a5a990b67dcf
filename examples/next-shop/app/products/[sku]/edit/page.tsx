import Link from 'next/link';
import { productOf } from '@/lib/products';
import { CaptionsForm } from './captions-form';
import { Uploader } from './uploader';

export default async function EditPage({ params }: PageProps<'/products/[sku]/edit'>) {
  const { sku, name } = productOf((await params).sku);
  return (
    <>
      <h1>Edit the video of {name}</h1>
      <h2>Video</h2>
      <Uploader sku={sku} />
      <h2>Captions</h2>
      <CaptionsForm sku={sku} />
      <Link href={`/products/${sku}`}>Back to the product</Link>
    </>
  );
}
