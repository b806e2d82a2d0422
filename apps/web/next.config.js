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
  devIndicators: false,
  // With either `agent` option, Next.js would write a file of its own among the sources.
  agentRules: false,
  experimental: { agentUpgrade: false, proxyClientMaxBodySize: '1gb' },
};

/** @returns {import('next').NextConfig} */
export default (phase) => ({
  trailingSlash: true,
  ...(phase === PHASE_DEVELOPMENT_SERVER ? DEVELOPMENT : BUILD),
});
