games_sources = files('games.c')

# Programs that make a coach's tables. Each is given the path to write.
table_makers = {}

subdir('mines')
subdir('fifteen')
subdir('snake')
subdir('link')

games_lib = static_library('games', games_sources, dependencies: formats_dep)
games_dep = declare_dependency(link_with: games_lib, dependencies: formats_dep)

game_tables = []
foreach name, maker : table_makers
  game_tables += custom_target(
    output: name,
    command: [maker, '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir,
  )
endforeach
