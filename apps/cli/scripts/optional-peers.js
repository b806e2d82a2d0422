/** NestJS and Apollo load optional peers on demand. Those that are not installed stay imports, never reached. */
export const optionalPeers = {
  name: 'optional-peers',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData || kind === 'import-statement' || !importer.includes('node_modules')) return undefined;
      const { errors } = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return errors.length > 0 ? { external: true } : undefined;
    });
  },
};
