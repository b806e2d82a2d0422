module rainforest/answerer

go 1.26

require rainforest/cores v0.0.0

replace rainforest/cores => ../../packages/pq-wasm/cores
