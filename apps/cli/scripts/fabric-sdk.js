// fabric-network finds modules and files at run time, which a bundle cannot do. This plugin mends those places.
import { cp, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** The expression for a path in the folder of the SDK's files, from a module in lib/. */
const shipped = (path) => `require('node:path').join(__filename, '../fabric/${path}')`;

/** For each module: the files to ship, relative to it, and the text to replace. */
const MENDS = {
  'fabric-protos/index.js': {
    files: { 'fabric.proto': 'fabric.proto', protos: 'protos', 'google-protos': 'google-protos' },
    replace: { __dirname: shipped('') },
  },
  'fabric-common/lib/Utils.js': {
    files: { '../config/default.json': 'default.json' },
    replace: {
      'require(csImpl)': "require('./impl/CryptoSuite_ECDSA_AES')",
      "path.resolve(__dirname, '../config/default.json')": shipped('default.json'),
    },
  },
  // A plain function reads `this`, which is undefined in a module.
  'fabric-common/lib/Channel.js': {
    replace: { 'buildCurrentTimestamp[${this.name}]': 'buildCurrentTimestamp' },
  },
  // Node warns of url.parse once it is called from outside node_modules.
  'fabric-common/lib/Endpoint.js': { replace: { 'urlParser.parse(url, true)': 'new URL(url)' } },
  // It would take over the command's --help and --version.
  'fabric-common/lib/Config.js': { replace: { 'nconf.argv();': '' } },
};

/** @param folder Where the SDK's files go: `fabric`, beside the bundle's chunks. */
export function fabricSdk(folder) {
  return {
    name: 'fabric-sdk',
    setup(bundler) {
      for (const [module, { files = {}, replace }] of Object.entries(MENDS)) {
        bundler.onLoad({ filter: new RegExp(`/node_modules/${module}$`) }, async ({ path }) => {
          for (const [from, to] of Object.entries(files)) {
            await cp(join(dirname(path), from), join(folder, to), { recursive: true });
          }
          let contents = await readFile(path, 'utf8');
          for (const [text, replacement] of Object.entries(replace)) {
            if (!contents.includes(text)) throw new Error(`${module} no longer holds ${text}`);
            contents = contents.replaceAll(text, replacement);
          }
          return { contents };
        });
      }
    },
  };
}
