version: v2
lint:
  use: [STANDARD]
  ignore:
    # An enum of constants, which breaks the rules for enums on the wire.
    - rainforest/limits
