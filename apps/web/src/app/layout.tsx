import '@fontsource-variable/literata';
import '@fontsource-variable/source-sans-3';
import '../ui/tokens.css';
import '../ui/base.css';
import type { ReactNode } from 'react';
import { THEME_SCRIPT } from '../ui/theme-script.ts';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>{children}</body>
    </html>
  );
}
