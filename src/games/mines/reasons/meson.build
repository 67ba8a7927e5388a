games_sources += files(
  'bounds.c',
  'chain.c',
  'explain.c',
  'pattern.c',
  'proof.c',
  'remark.c',
  'spend.c',
  'suppose.c',
)
