games_sources += files(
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
  'review.c',
  'rules.c',
  'survey.c',
  'sweep.c',
  'text.c',
  'toss.c',
  'words.c',
)

subdir('course')
subdir('dealer')
subdir('formats')
subdir('reasons')
