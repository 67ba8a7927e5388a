formats_lib = static_library(
  'formats',
  files(
    'board-bare.c',
    'board-header.c',
    'board-reader.c',
    'board-row.c',
    'challenge.c',
    'code.c',
    'document.c',
    'intake.c',
    'item.c',
    'list-reader.c',
    'loose-lines.c',
    'record-read.c',
    'record-write.c',
    'tatham-save.c',
    'titles.c',
    'trail.c',
  ),
  dependencies: core_dep,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: core_dep)
