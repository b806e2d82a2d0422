/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  // `typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};
