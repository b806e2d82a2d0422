packages: [apps/*, packages/*, chaincode, infra, e2e, bench]
# Their programs come as optional packages, or are not used: nothing compiles on install.
ignoredBuiltDependencies:
  ['@apollo/protobufjs', '@bufbuild/buf', esbuild, protobufjs, r2-opds-js, r2-shared-js]
ignoredOptionalDependencies: [pkcs11js, sharp, '@napi-rs/canvas']
patchedDependencies:
  '@as-integrations/express5@1.1.2': patches/@as-integrations__express5@1.1.2.patch
  '@hyzyla/pdfium@3.0.1': patches/@hyzyla__pdfium@3.0.1.patch
  '@oqs/liboqs-js@0.15.1': patches/@oqs__liboqs-js@0.15.1.patch
  jpeg-js@0.4.4: patches/jpeg-js@0.4.4.patch
