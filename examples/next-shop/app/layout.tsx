import Link from 'next/link';
import type { ReactNode } from 'react';
import './shop.css';

export const metadata = { title: 'The coffee shop', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <header>
          <Link href="/">The coffee shop</Link>
        </header>
        <main>{children}</main>
      </body>
    </html>
  );
}
