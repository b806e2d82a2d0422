import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

const BUILD = {
  output: 'export',
  // scripts/build.js learns from them which packages are bundled.
  productionBrowserSourceMaps: true,
  // `typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

/** Under `npm run dev`, Next.js passes whatever is not part of the page on to the API, as it came. */
const DEVELOPMENT = {
  rewrites: () => ({ fallback: [{ source: '/:path*', destination: `${process.env.DEV_API_URL}/:path*` }] }),
  skipTrailingSlashRedirect: true,
  experimental: { proxyClientMaxBodySize: '1gb' },
  devIndicators: false,
  // Next.js would write files of its own among the sources.
  agentRules: false,
};

/** @returns {import('next').NextConfig} */
export default (phase) => ({
  trailingSlash: true,
  ...(phase === PHASE_DEVELOPMENT_SERVER ? DEVELOPMENT : BUILD),
});
