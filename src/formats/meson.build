formats_lib = static_library(
  'formats',
  files(
    'board-bare.c',
    'board-header.c',
    'board-reader.c',
    'board-row.c',
    'code.c',
    'document.c',
    'intake.c',
    'record-read.c',
    'record-write.c',
  ),
  dependencies: core_dep,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: core_dep)
