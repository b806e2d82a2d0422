import '@fontsource-variable/literata';
import '@fontsource-variable/source-sans-3';
import '../ui/tokens.css';
import '../ui/base.css';
import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import { OLD_BROWSER_SCRIPT } from '../shell/old-browser.ts';
import { SUB_PATH_SCRIPT } from '../shell/proxy-checks.ts';
import { THEME_SCRIPT } from '../ui/theme-script.ts';
import { Providers } from './providers.tsx';

export const viewport: Viewport = { themeColor: '#143a2b' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {/* A screen's own title goes before this one, and so wins. */}
        <title>Rainforest</title>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        <script dangerouslySetInnerHTML={{ __html: SUB_PATH_SCRIPT }} />
        <script dangerouslySetInnerHTML={{ __html: OLD_BROWSER_SCRIPT }} />
      </head>
      <body>
        <noscript>This library needs JavaScript, because books are decrypted in your browser.</noscript>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
