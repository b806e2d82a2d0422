version: v2
clean: true
inputs:
  - directory: ../proto
plugins:
  - local: [go, tool, protoc-gen-go]
    out: gen
    opt: module=rainforest/chaincode/gen
