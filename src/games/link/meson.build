games_sources += files(
  'board.c',
  'coach.c',
  'deal.c',
  'grade.c',
  'line.c',
  'link.c',
  'options.c',
  'pairs.c',
  'path.c',
  'rules.c',
  'score.c',
  'shift.c',
  'solver.c',
  'stages.c',
  'text.c',
  'words.c',
)

games_sources += custom_target(
  input: 'stages.txt',
  output: 'stages-text.c',
  command: [embed_text, 'link_stages_text', '@INPUT@', '@OUTPUT@'],
)
