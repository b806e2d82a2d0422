import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/{dist,out,gen,.next,.turbo,test-results}/', '**/next-env.d.ts', 'apps/web/public/']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // NestJS declares the shapes of plain data as classes.
  { files: ['apps/api/**/*.ts'], rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' } },
  // These packages run in a worker, where Next.js fills in nothing. `lib` in tsconfig.base.json holds back the language itself.
  {
    files: [
      'packages/{catalogue,client,ebook,pq-wasm,protocol,statement,toolkit}/src/**/*.ts',
      'apps/web/src/session/**/*.ts',
    ],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['URL.canParse', 'URL.parse', 'AbortSignal.any'].map((name) => {
          const [object, property] = name.split('.');
          return { object, property, message: 'Safari 16.4, the oldest that the page supports, lacks it.' };
        }),
      ],
    },
  },
  { files: ['apps/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
);
