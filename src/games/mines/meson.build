games_sources += files(
  'chain.c',
  'clicks.c',
  'coach.c',
  'deal.c',
  'deduce.c',
  'endgame.c',
  'estimate.c',
  'frontier.c',
  'guess.c',
  'layout.c',
  'metrics.c',
  'mines.c',
  'mouse.c',
  'odds.c',
  'proof.c',
  'review.c',
  'rules.c',
  'survey.c',
  'sweep.c',
  'text.c',
  'toss.c',
  'words.c',
)

subdir('dealer')
subdir('formats')
