games_sources += files(
  'arena/arena.c',
  'arena/lookahead.c',
  'arena/rival.c',
  'arena/rules.c',
  'arena/starts.c',
  'arena/survey.c',
  'arena/text.c',
  'arena/words.c',
  'campaign.c',
  'coach.c',
  'cycle.c',
  'dealer.c',
  'lane-pilot.c',
  'lane-search.c',
  'lane-value.c',
  'lanes.c',
  'learn/course.c',
  'learn/drills.c',
  'learn/escape.c',
  'learn/review.c',
  'levels.c',
  'pilot.c',
  'route.c',
  'rules.c',
  'snake.c',
  'text.c',
  'words.c',
)

foreach symbol, file : {'snake_mazes_text': 'mazes.txt', 'snake_stages_text': 'stages.ini'}
  games_sources += custom_target(
    input: 'pinned' / file,
    output: file + '.c',
    command: [embed_text, symbol, '@INPUT@', '@OUTPUT@'],
  )
endforeach
