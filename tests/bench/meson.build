benchmarks += {'fifteen/solvers': [files('fifteen.c'), fifteen_test_helpers]}
