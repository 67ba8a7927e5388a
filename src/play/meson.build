play_lib = static_library(
  'play',
  files(
    'advisor.c',
    'bot.c',
    'clock.c',
    'computer.c',
    'court.c',
    'match.c',
    'person.c',
    'plan.c',
    'player.c',
    'preparation.c',
    'recording.c',
    'rival.c',
    'seats.c',
    'task.c',
    'time-source.c',
  ),
  dependencies: store_dep,
)

play_dep = declare_dependency(link_with: play_lib, dependencies: store_dep)
